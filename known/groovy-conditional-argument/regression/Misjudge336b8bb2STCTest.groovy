package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge336b8bb2STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred constructor type arguments and a conditional
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            @groovy.transform.CompileStatic
            class B {
                final A<String> p
                B(A<String> p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(A<String> x) {
                    new B(false ? x : new A<>())
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
