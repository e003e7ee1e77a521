package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgef1ba16b8STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            interface A {
                void m(Object x)
                default void call() {}
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x) {
                    x()
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
