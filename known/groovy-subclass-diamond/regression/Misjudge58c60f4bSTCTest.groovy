package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge58c60f4bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred constructor type arguments and inheritance
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            @groovy.transform.CompileStatic
            class B {
                final A<Object> p
                B(A<Object> p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class C<T, U> extends A<U> {
                final T q
                C(T q) { this.q = q }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(B x) {
                    new B(new C<>(x))
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
