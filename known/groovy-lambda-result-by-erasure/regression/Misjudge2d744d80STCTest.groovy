package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge2d744d80STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (lambda-result) with nested type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.BiFunction
            import java.util.function.Supplier

            @groovy.transform.CompileStatic
            class Main {
                static void f(Supplier<?> x) {
                    Object v = (BiFunction<Object, Object, Supplier<Object>>) ((Object w, Object v2) -> x) // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
