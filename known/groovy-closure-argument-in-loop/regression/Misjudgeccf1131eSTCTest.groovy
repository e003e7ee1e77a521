package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgeccf1131eSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a closure and an array
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    for (Object v in Main.g({ -> "a" })) {
                        Object w = true
                    }
                }
                static Object[] g(Closure<Object> x) { return (Object[]) null }
            }

            assert true // a script needs a statement to run
        '''
    }
}
