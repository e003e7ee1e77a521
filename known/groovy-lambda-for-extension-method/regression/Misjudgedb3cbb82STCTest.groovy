package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgedb3cbb82STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and inferred method type arguments
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class Main {
                static void f(CharSequence x) {
                    x.takeIf((v) -> {
                        CharSequence w = v
                        return true
                    })
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
