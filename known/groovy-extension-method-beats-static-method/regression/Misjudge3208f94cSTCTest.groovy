package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3208f94cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a closure and an inferred local
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.concurrent.LinkedBlockingDeque
            import org.codehaus.groovy.runtime.DefaultGroovyMethods

            @groovy.transform.CompileStatic
            class Main {
                static void f(LinkedBlockingDeque<Object> x) {
                    def v = DefaultGroovyMethods.<Object, Object>collect(x, { Object w -> "a" })
                    List<Object> v2 = v
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
