package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgeb23469a6STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an anonymous class
    @Test
    void testCompiles() {
        assertScript '''
            enum A {
                ONE, TWO;
            }

            interface B {
                Object m()
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x) {
                    Object v = switch (x) {
                        case A.TWO -> (new B() {
                            @Override Object m() { return "a" }
                        })
                        default -> "a"
                    }
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
