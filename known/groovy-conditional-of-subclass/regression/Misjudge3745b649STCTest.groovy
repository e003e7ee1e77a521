package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3745b649STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a conditional and explicit type arguments
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            class B<T, V> extends A<V> {}

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(A<X> x, B<X, Object> y) {}
                static <V> void g(A<V> x, B<Object, V> y, B<V, Object> z) {
                    Main.<V>f(true ? x : y, z)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
