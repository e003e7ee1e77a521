package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgea173b26dSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an F-bound and a bounded type parameter
    @Test
    void testCompiles() {
        assertScript '''
            interface A<U> {
                U m()
            }

            interface B<T, V> extends A<T> {}

            @groovy.transform.CompileStatic
            class C<V extends B<V, Object>> {
                V n(V x) { return x.m() }
            }

            assert true // a script needs a statement to run
        '''
    }
}
