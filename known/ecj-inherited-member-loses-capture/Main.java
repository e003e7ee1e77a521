import java.util.function.Function;

interface A<U> {
    void m(U x);
}

interface B<T extends Function<Object, Object>> extends A<B<T>> {}

class Main {
    static void f(B<Function<Object, Object>> x, B<?> y) {
        y.m(x);
    }
}
