import java.util.function.Function;

interface A<T> {
    Object m(Object x);
}

abstract class B<T> implements A<Object> {
    final A<T> p;
    B(A<T> p) { this.p = p; }
}

class Main {
    static <X> Function<Object, ? extends X> f(X x) { return (Function<Object, X>) null; }
    static void g() {
        B<Object> v = new B<>(Main::f) {
            @Override public Object m(Object w) { return "a"; }
        };
    }
}
