import java.util.function.Function;

class A<T extends Function<Object, Object>> {
    final class B<P> {
        final T q;
        B(T q) { this.q = q; }
    }
}

class Main {
    static Object f(Object x) { return "a"; }
    static <X extends A<Function<Object, Object>>> void g(X x) {
        A<Function<Object, Object>>.B<Object> v = x.new B<>(Main::f);
    }
}
