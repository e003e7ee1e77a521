package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgefd3749b8STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a closure and a type parameter bounded by another
    @Test
    void testCompiles() {
        assertScript '''
            import org.codehaus.groovy.runtime.DefaultGroovyMethods

            @groovy.transform.CompileStatic
            class Main {
                static <T, U extends T> void f(Map<U, T> x, Map<U, String> y) {
                    DefaultGroovyMethods.<U, String, U, T>collectEntries(x, y, { U v, T w -> "a" })
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
