package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge4b4d5b15STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a conditional and a bounded type parameter
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T, U> {
                final U p
                A(U p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <T extends String> void f(A<Object, A<T, A<T, Object>>> x, A<T, A<T, Object>> y) {
                    A<T, A<T, Object>> v = false ? x.p : y
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
