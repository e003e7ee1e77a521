package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgebdbe2b9fSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lower-bounded wildcard and a generic method
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class Main {
                static <T> void f(Function<T, Object> x) {
                    Function<? super T, Object> v = x
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
