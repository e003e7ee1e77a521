package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge9d4b44fcSTCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code
    // The JVM refuses one of these classes, so the test must load the one that the report names.
    @Test
    void testRuns() {
        assertScript '''
            import java.util.function.Function

            interface A {
                Object m(double x, double y)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    A v = { w, v2 -> ((Function<Object, Object>) ((Object w2) -> w)) }
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
