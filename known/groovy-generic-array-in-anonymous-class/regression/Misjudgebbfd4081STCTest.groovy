package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgebbfd4081STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a generic class
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            class A {
                @groovy.transform.CompileStatic
                static class B<T> {
                    Object m(T[] x) { return new Function<Object, Object>() {
                        @Override T[] apply(Object v) { return x }
                    } }
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
