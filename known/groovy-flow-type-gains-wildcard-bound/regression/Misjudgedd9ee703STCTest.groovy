package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgedd9ee703STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an unbounded wildcard and a bounded type parameter
    @Test
    void testCompiles() {
        assertScript '''
            class A<U, V extends String> {}

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(Map<A<X, ?>, String> x) {
                    Map<A<X, ?>, String> v = x
                    Map<A<X, ?>, String> w = v
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
