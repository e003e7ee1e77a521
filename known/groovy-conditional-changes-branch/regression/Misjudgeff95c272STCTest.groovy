package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgeff95c272STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a conditional and a generic method
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            @groovy.transform.CompileStatic
            class B<T, V> {
                final A<V> p
                B(A<V> p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(A<X> x) {
                    Object v = true ? new B<Object, X>(x) : ((B<String, X>) null)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
