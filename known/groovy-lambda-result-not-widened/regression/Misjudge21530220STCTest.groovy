package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge21530220STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.LongUnaryOperator

            @groovy.transform.CompileStatic
            class Main {
                static void f(Integer x) {
                    Object v = (LongUnaryOperator) ((long w) -> x)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
