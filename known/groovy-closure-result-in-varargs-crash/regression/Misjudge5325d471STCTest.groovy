package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge5325d471STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with a closure and varargs
    @Test
    void testCompiles() {
        assertScript '''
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

            assert true // a script needs a statement to run
        '''
    }
}
