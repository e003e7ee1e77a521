package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudged38c849dSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a method reference and inferred method type arguments
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A<T> {
                public <X> Object m(X x) { return "a" }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X extends A<Object>> void f(X x) {
                    Object v = (Function<Object, Object>) (x::m)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
