package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgea43b2192STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lower-bounded wildcard and an unbounded wildcard
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = false ? ((A<A<?>>) null) : ((A<A<? super Object>>) null)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
