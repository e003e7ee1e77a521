package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge779c44e8STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred method type arguments and nested type arguments
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T, U> {
                public <X> X m(A<X, U> x) { return (X) null }
                void n() {}
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(A<Object, A<Object, X>> x, A<A<Object, X>, A<Object, X>> y) {
                    x.m(y).n()
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
