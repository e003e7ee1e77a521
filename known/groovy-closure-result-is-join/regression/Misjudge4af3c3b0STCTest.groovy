package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge4af3c3b0STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a closure and an unbounded wildcard
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.concurrent.LinkedBlockingQueue
            import java.util.concurrent.PriorityBlockingQueue
            import org.codehaus.groovy.runtime.DefaultGroovyMethods

            @groovy.transform.CompileStatic
            class Main {
                static void f(Iterable<Object> x, Collection<Object> y, LinkedBlockingQueue<Object> z, PriorityBlockingQueue<Object> x2) {
                    DefaultGroovyMethods.<Object, Object, Collection<Object>>collectMany(x, y, { Object v -> false ? z : x2 })
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
