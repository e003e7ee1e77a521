package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge2790e7afSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (captured-write) with inheritance and nested type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            interface A<U> {
                void m(U x)
            }

            interface B<U> extends A<B<U>> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(B<Object> x, B<?> y) {
                    y.m(x) // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
