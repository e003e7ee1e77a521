package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge638f189fSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and an override
    @Test
    void testCompiles() {
        assertScript '''
            interface A {
                Object m()
            }

            @groovy.transform.CompileStatic
            interface B extends A {
                void n()
                @Override default B m() { return () -> {} }
            }

            assert true // a script needs a statement to run
        '''
    }
}
