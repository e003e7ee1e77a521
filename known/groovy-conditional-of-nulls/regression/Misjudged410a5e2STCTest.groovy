package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudged410a5e2STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a conditional
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class Main {
                static void f(String x) {
                    Main.f(true ? null : null)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
