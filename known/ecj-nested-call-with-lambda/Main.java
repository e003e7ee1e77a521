import java.util.function.Function;

class Main {
    static <X> X f(Object x, Function<Object, Function<X, Object>> y) { return (X) null; }
    static void g(Function<Function<Object, Object>, Object> x, Function<Object, Function<Object, Object>> y) {
        Main.f(Main.f("a", (v) -> x), y);
    }
}
