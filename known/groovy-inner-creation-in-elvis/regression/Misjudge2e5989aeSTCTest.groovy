package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge2e5989aeSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an inner class
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A {
                void m() {
                    Main.f(new A.B() ?: "a")
                }
                @groovy.transform.CompileStatic
                final class B {}
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(Object x) {}
            }

            assert true // a script needs a statement to run
        '''
    }
}
