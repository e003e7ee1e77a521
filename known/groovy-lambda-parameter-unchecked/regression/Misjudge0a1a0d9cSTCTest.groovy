package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge0a1a0d9cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (lambda-parameter) with a generic class
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A<U> {
                final U p
                A(U p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    new A<Function<Object, String>>((String v) -> "a") // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
