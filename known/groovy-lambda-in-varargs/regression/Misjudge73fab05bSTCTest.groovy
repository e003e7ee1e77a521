package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge73fab05bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and varargs
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Consumer
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class Main {
                static void f(Consumer<String>... x) {}
                static void g(Consumer<String> x) {
                    Main.f((v) -> {
                        Object w = (Function<Object, String>) ((Object v2) -> v)
                    }, x)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
