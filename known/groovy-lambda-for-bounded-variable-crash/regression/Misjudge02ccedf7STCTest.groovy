package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge02ccedf7STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on invalid code (bound) with a type parameter bounded by another and a bounded type parameter
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.Consumer

            @groovy.transform.CompileStatic
            class Main {
                static <X extends Y, Y extends Comparable<Object>> void f(X x) {}
                static void g() {
                    Main.<Consumer<Object>, Object>f((Object v) -> {}) // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
