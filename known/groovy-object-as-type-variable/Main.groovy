import java.util.function.Function

@groovy.transform.CompileStatic
class Main {
    static <X> void f(Function<Object, Object> x) {
        Function<Object, X> v = x
    }
}
