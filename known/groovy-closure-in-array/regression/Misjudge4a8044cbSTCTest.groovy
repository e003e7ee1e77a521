package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge4a8044cbSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with explicit type arguments
    @Test
    void testCompiles() {
        assertScript '''
            interface A {
                void m(Object x)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = new A[] {{ w ->
                        Object v2 = "a"
                    }}
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
