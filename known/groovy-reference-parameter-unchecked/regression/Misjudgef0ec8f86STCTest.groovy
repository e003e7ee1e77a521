package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgef0ec8f86STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (reference)
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = (Function<Object, Object>) (Main::g) // error
                }
                static Object g(String x) { return "a" }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
