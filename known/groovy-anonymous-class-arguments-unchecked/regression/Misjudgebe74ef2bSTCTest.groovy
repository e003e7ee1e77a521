package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgebe74ef2bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (arity)
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            class A {}

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = new A(1) {} // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
