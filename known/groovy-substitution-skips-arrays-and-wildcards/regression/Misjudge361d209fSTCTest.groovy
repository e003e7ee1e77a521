package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge361d209fSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an array and an override
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            abstract class A<U> {
                abstract void m(A<U[]> x)
            }

            @groovy.transform.CompileStatic
            class B extends A<String> {
                @Override void m(A<String[]> x) {}
            }

            assert true // a script needs a statement to run
        '''
    }
}
