package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge02328ba9STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (override-visibility) with an override and inheritance
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            interface A {
                Object m()
            }

            @groovy.transform.CompileStatic
            class B implements A {
                @Override protected String m() { return "a" } // error
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
