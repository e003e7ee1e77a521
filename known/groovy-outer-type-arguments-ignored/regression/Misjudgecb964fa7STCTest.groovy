package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgecb964fa7STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an inner class and a field access
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {
                @groovy.transform.CompileStatic
                final class B {
                    final T q
                    B(T q) { this.q = q }
                }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(String x) {}
                static void g(A<String>.B x) {
                    Main.f(x.q)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
