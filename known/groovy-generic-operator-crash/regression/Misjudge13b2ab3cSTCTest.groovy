package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge13b2ab3cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with inferred method type arguments and a generic method
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A {
                public <X> X plus(X x) { return x }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x) {
                    Object v = (x + 7) + 0
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
