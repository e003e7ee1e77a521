package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgeeb590569STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with explicit type arguments and a generic method
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(X x, X y) {}
                static <X> void g(X x) {
                    Main.<Object>f(2, x)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
