package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge733bcce4STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and a trait
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.BiFunction

            @groovy.transform.CompileStatic
            trait A {
                abstract void m()
                void n(BiFunction<Object, Object, Object> x, Object y) {}
                void n(Object x) {
                    Object v = (Comparator<Integer>) ((Integer w, Integer v2) -> {
                        n((Object w2, Object v3) -> "a", "a")
                        return 0
                    })
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
