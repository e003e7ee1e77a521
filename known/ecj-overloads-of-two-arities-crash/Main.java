import java.util.function.Function;
import java.util.function.Supplier;

class A {
    public <X> void m(Function<Object, Function<X, Object>> x) {}
    public <X> void m(Supplier<Object> x) {}
}

class Main {
    static void f(A x, Function<Object, Object> y) {
        ((A) x).m((Object v) -> y);
    }
}
