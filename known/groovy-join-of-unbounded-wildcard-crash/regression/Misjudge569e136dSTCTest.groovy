package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge569e136dSTCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with a lambda and a wildcard
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Supplier

            @groovy.transform.CompileStatic
            class A<T, U> {
                A<?, T> p
                A(A<?, T> p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(Object x, A<A<? extends X, ?>, Object> y, A<Object, A<? extends X, ?>> z) {
                    Object v = (Supplier<Object>) (() -> {
                        y.p = z
                        return x
                    })
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
