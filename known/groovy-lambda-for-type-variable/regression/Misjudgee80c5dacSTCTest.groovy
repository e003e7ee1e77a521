package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgee80c5dacSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and nested type arguments
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A<U> {
                final U p
                A(U p) { this.p = p }
                void m() {}
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    new A<Function<A<Object>, Object>>((v) -> {
                        v.m()
                        return "a"
                    })
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
