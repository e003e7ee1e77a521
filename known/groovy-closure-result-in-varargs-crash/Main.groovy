import java.io.File
import java.io.PrintWriter
import java.util.function.BiFunction

@groovy.transform.CompileStatic
class Main {
    static void f(BiFunction<?, ?, ?>[]... x) {}
    static <X> void g(BiFunction<Object, Object, Object>[] x, File y, BiFunction<X, X, X>[] z) {
        Main.f(x, y.withPrintWriter({ PrintWriter v -> z }))
    }
}
