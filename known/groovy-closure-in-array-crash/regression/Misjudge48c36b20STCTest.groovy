package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge48c36b20STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on invalid code (argument) with explicit type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            @groovy.transform.CompileStatic
            class A {
                final String p
                final Object q
                A(String p, Object q) {
                    this.p = p
                    this.q = q
                }
            }

            interface B {
                Object m(Object x)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(Object x) {
                    new A(x, new B[] {{ v -> "a" }}) // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
