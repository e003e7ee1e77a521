package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge90c28486STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (assignment) with a generic method
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(Function<Object, Object> x) {
                    Function<Object, X> v = x // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
