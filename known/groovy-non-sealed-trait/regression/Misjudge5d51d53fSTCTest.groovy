package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge5d51d53fSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a trait and inheritance
    @Test
    void testCompiles() {
        assertScript '''
            sealed interface A {}

            non-sealed trait B implements A {}

            assert true // a script needs a statement to run
        '''
    }
}
