package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge249debe2STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (override-parameter) with an override and inheritance
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            interface A {
                void m(Comparable<Object>[] x)
            }

            @groovy.transform.CompileStatic
            class B implements A {
                @Override void m(Comparable<String>[] x) {} // error
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
