import java.util.function.Function

interface A {
    Object m(double x, double y)
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        A v = { w, v2 -> ((Function<Object, Object>) ((Object w2) -> w)) }
    }
}
