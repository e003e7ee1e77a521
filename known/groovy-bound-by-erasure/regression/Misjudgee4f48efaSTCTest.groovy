package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgee4f48efaSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (bound) with a bounded type parameter and nested type arguments
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            class A<T extends Comparable<String>> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(A<Comparable<Object>> x) {} // error
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
