package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge336b8bb2STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred constructor type arguments and a conditional
    @Test
    void testCompiles() {
        assertScript '''
            class A<U> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(A<String> x) {}
                static void g(A<String> x) {
                    Main.f(true ? x : new A<>())
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
