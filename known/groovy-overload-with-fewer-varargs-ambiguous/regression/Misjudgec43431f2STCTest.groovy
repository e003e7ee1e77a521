package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgec43431f2STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with overloads and an array
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A {
                void m(Object x, Object[][] y) {}
                void m(Object x, Object y, Long[] z) {}
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x, Object[] y, Long[] z) {
                    x.m("a", y, z)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
