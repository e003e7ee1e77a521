package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge767313b0STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda
    @Test
    void testCompiles() {
        assertScript '''
            interface A {
                Object m(Object x)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(Closure<Object> x) {
                    A v = (Object w) -> "a"
                    Object v2 = v
                    v2 = x
                    v2.call()
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
