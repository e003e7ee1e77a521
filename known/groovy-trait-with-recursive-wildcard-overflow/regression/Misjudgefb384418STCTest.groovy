package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgefb384418STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with a trait and a lower-bounded wildcard
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.BiFunction

            trait A<T> {}

            @groovy.transform.CompileStatic
            class B<T extends A<Object>> implements A<BiFunction<B<T>, ? super T, Object>> {
                void m() {}
            }

            assert true // a script needs a statement to run
        '''
    }
}
