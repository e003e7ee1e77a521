package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge52a2b38aSTCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with a method reference and a bounded type parameter
    @Test
    void testCompiles() {
        assertScript '''
            interface A<T extends Comparable<String>> {
                Object m(T x)
            }

            @groovy.transform.CompileStatic
            class B {
                final Object p
                B(Object p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = (A<String>) (B::new)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
