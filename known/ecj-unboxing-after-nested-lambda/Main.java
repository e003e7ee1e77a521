import java.util.function.Function;

class Main {
    static double f(Object x, Function<Object, Double> y) { return Main.g(Main.g("a", (v) -> x), y); }
    static <X> X g(Object x, Function<Object, X> y) { return (X) null; }
}
