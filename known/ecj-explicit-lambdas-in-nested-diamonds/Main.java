import java.util.function.BiFunction;

class A<T> {
    final BiFunction<Object, ? super T, ?> p;
    final Object q;
    final T r;
    A(BiFunction<Object, ? super T, ?> p, Object q, T r) {
        this.p = p;
        this.q = q;
        this.r = r;
    }
}

class Main {
    static void f(Object x) {
        new A<>((Object v, String w) -> "a", new A<>((Object v, Object w) -> "a", "a", x), "a");
    }
}
