package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge7944c731STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an array and a generic class
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T> {
                final T[] p
                A(T[] p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(String[][] x) {
                    new A<String[]>(x)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
