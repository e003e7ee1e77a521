import java.util.function.Function

@groovy.transform.CompileStatic
class Main {
    static <T> void f(Function<T, Object> x) {
        Function<? super T, Object> v = x
    }
}
