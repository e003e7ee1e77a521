package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgebc75c479STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an anonymous class and inferred constructor type arguments
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            @groovy.transform.CompileStatic
            class Main {
                static Object f(A<String> x) { return "a" }
                static void g() {
                    Object v = Main.f(new A<>() {})
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
