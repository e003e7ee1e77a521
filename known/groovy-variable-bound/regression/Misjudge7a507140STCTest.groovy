package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge7a507140STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a type parameter bounded by another and a bounded type parameter
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<U> {
                final U p
                A(U p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <T, V extends T> void f(V x) {
                    new A<T>(x)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
