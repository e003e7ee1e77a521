package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge9dc08df2STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and inferred constructor type arguments
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A<T> {
                final Function<T, T> p
                A(Function<T, T> p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    A<String> v = new A<>((w) -> w)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
