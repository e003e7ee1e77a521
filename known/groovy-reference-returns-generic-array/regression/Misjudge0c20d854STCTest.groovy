package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge0c20d854STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a method reference and an array
    @Test
    void testCompiles() {
        assertScript '''
            interface A<T> {
                T m(Object x)
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> X[] f(Object x) { return (X[]) null }
                static <X> void g() {
                    Object v = (A<X[]>) (Main::f)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
