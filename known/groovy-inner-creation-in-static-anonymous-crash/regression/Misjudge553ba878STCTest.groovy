package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge553ba878STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with an inner class and an anonymous class
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A {
                static Object f(A x) { return new Function<Object, Object>() {
                    @Override Object apply(Object v) { return new A.B(x) }
                } }
                @groovy.transform.CompileStatic
                final class B {}
            }

            assert true // a script needs a statement to run
        '''
    }
}
