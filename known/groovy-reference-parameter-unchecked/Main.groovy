import java.util.function.Function

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = (Function<Object, Object>) (Main::g)
    }
    static Object g(String x) { return "a" }
}
