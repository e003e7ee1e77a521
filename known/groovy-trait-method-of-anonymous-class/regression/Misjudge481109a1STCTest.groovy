package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge481109a1STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an anonymous class and a trait
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.BiFunction

            @groovy.transform.CompileStatic
            trait A<T> {
                T m() { return (T) null }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f() {
                    A<BiFunction<X, Object, Object>> v = (new A<A<BiFunction<X, Object, Object>>>() {}).m()
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
