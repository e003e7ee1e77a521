import java.util.function.Function

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = { Object w -> false ? null : null } as Function<Object, Object>
    }
}
