package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3927c4f5STCTest extends StaticTypeCheckingTestCase {

    // groovyc misreports invalid code (result) with a conditional and nested type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.BiFunction
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A {
                Function<Object, BiFunction<?, Object, Object>> m() { return true ? ((Function<Object, BiFunction<?, Object, ?>>) null) : ((Function<Object, BiFunction<?, Object, Object>>) null) } // error
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
