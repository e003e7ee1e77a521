package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3e407e5cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (argument) with a generic class
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            @groovy.transform.CompileStatic
            class A<T> {
                final T p
                A(T p) { this.p = p }
            }

            class B<T> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(B<?> x) {
                    new A<B<Object>>(x) // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
