import java.util.function.BiFunction;

class A<T> {
    final class B {}
}

class Main {
    static void f() {
        Object v = (BiFunction<A<Object>.B, A<Object>.B, Object>) (A<Object>.B w, A<Object> v2) -> "a";
    }
}
