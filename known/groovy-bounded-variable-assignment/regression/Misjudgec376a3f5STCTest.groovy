package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgec376a3f5STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a bounded type parameter and a generic method
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            @groovy.transform.CompileStatic
            class Main {
                static <X extends A<Object>> void f(X x) {
                    A<Object> v = x
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
