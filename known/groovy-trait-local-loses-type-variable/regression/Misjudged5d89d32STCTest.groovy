package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudged5d89d32STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a trait and nested type arguments
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            trait A<T> {
                void m(Function<Comparable<T>, T> x) {
                    Function<Comparable<T>, T> v = x
                    Function<Comparable<T>, T> w = v
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
