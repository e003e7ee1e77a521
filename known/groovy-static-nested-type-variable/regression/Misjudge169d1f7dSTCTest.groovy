package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge169d1f7dSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an anonymous class and a generic class
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            class A {
                @groovy.transform.CompileStatic
                static class B<U> {
                    Object m() { return new Function<U, Object>() {
                        @Override Object apply(U v) { return "a" }
                    } }
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
