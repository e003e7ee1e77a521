package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge51ddc549STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a trait and inferred method type arguments
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            trait A<T> {
                abstract <Y> Y m()
                A<Object> n() { return this.m() }
            }

            assert true // a script needs a statement to run
        '''
    }
}
