package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgefcb3da2dSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (stale-smart-cast) with an assignment
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            class A {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x) {
                    Object v = "a"
                    v = x
                    try {
                        v = (Object) null
                    } catch (RuntimeException ex1) {
                        A w = v // error
                    }
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
