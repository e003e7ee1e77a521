package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgec98cbae1STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred method type arguments and a conditional
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<U> {
                final U p
                A(U p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class B extends A<B> {
                B() { super((B) null) }
                void m(B x) {
                    B v = true ? x : Main.f(p)
                }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> X f(X x) { return x }
            }

            assert true // a script needs a statement to run
        '''
    }
}
