package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge546c5548STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (access) with a field access
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.Supplier

            @groovy.transform.CompileStatic
            class A {
                private final Object p
                A(Object p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x) {
                    Object v = (Supplier<Object>) (() -> x.p) // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
