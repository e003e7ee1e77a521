package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge44db1a21STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred method type arguments and a generic method
    @Test
    void testCompiles() {
        assertScript '''
            class A<V> {}

            @groovy.transform.CompileStatic
            class Main {
                static <X> A<X> f(X x) { return (A<X>) null }
                static void g() {
                    A<Object> v = Main.f("a")
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
