package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge6ad38365STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a method reference and an anonymous class
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Consumer

            @groovy.transform.CompileStatic
            class A {
                final Consumer<Object> p
                A(Consumer<Object> p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(Object x) {}
                static void g() {
                    Object v = new A(Main::f) {}
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
