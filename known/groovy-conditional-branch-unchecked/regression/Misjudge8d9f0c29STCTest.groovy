package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge8d9f0c29STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (assignment) with a conditional and nested type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.Supplier

            class A<U> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(Supplier<A<Object>> x, Supplier<A<?>> y) {
                    Supplier<A<?>> v = true ? x : y // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
