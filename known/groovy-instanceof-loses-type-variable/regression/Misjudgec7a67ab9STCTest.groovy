package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgec7a67ab9STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a type test and a generic method
    @Test
    void testCompiles() {
        assertScript '''
            interface A<T> {
                Object m(T x, T y)
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(X x, A<X> y) {
                    Object v = x instanceof String ? y.m(x, x) : "a"
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
