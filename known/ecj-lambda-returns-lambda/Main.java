import java.util.function.Function;

class Main {
    static <X> void f(X x, Function<String, ? extends Function<Object, String>> y) {}
    static void g() {
        Main.f("a", (String v) -> (w) -> "a");
    }
}
