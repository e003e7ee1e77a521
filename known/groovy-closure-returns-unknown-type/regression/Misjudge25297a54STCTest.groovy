package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge25297a54STCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with a conditional
    // The JVM refuses one of these classes, so the test must load the one that the report names.
    @Test
    void testRuns() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = { Object w -> false ? null : null } as Function<Object, Object>
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
