package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudged51f5971STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lower-bounded wildcard and a generic class
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(A<Object> x, A<String> y) {
                    A<? super String> v = x ?: y
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
