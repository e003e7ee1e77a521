package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge99c4cf51STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an F-bound and an override
    @Test
    void testCompiles() {
        assertScript '''
            interface A<T extends A<T>> {
                Object m(T x)
            }

            @groovy.transform.CompileStatic
            class B implements A<B> {
                @Override Object m(B x) { return "a" }
                void n(D x) {}
            }

            class C extends B {}

            @groovy.transform.CompileStatic
            class D extends B {
                @Override D m(B x) { return (D) null }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(C x, D y) {
                    x.n(y.m(x))
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
