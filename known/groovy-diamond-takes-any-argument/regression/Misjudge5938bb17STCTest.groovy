package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge5938bb17STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (inference) with inferred constructor type arguments and nested type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            @groovy.transform.CompileStatic
            class A<T, U> {
                final U p
                A(U p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(Object x) {
                    A<Object, A<Object, Object>> v = new A<>(x) // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
