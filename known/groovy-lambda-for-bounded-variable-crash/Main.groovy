import java.util.function.Consumer

@groovy.transform.CompileStatic
class Main {
    static <X extends Y, Y extends Comparable<Object>> void f(X x) {}
    static void g() {
        Main.<Consumer<Object>, Object>f((Object v) -> {})
    }
}
