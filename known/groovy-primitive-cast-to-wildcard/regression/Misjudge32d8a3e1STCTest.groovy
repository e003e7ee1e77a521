package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge32d8a3e1STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an unbounded wildcard and a cast
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A {
                Object m(int x) { return (Comparable<?>) x }
            }

            assert true // a script needs a statement to run
        '''
    }
}
