package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgec5ceb194STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a closure and explicit type arguments
    @Test
    void testCompiles() {
        assertScript '''
            import org.codehaus.groovy.runtime.DefaultGroovyMethods

            @groovy.transform.CompileStatic
            class Main {
                static void f(Iterator<List<List<Object>>> x, Collection<List<List<Object>>> y, List<List<Object>> z) {
                    DefaultGroovyMethods.<List<List<Object>>, List<List<Object>>, Collection<List<List<Object>>>>collect(x, y, { List<List<Object>> v -> z })
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
