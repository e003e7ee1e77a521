package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3bd7fd9eSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (override-result) with an override and inheritance
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            interface A<T> {
                T m()
            }

            @groovy.transform.CompileStatic
            class B<T> implements A<T> {
                @Override Object m() { return "a" } // error
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
