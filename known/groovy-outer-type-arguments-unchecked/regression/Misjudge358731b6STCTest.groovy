package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge358731b6STCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (result) with a generic class
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            class A<T> {
                @groovy.transform.CompileStatic
                final class B {}
            }

            @groovy.transform.CompileStatic
            class Main {
                static A<Object>.B f(A<?>.B x) { return x } // error
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
