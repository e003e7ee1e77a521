package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge7e796e0eSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (bound) with a bounded type parameter and explicit type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            @groovy.transform.CompileStatic
            class Main {
                static <X extends String> void f() {}
                static void g() {
                    Main.<Object>f() // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
