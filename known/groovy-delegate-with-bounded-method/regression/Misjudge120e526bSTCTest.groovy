package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge120e526bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a type parameter bounded by another and a bounded type parameter
    @Test
    void testCompiles() {
        assertScript '''
            interface A<T> {
                public <X extends T> void m(X x)
            }

            @groovy.transform.CompileStatic
            final class B implements A<Object> {
                @Delegate final A<Object> p
                B(A<Object> p) { this.p = p }
            }

            assert true // a script needs a statement to run
        '''
    }
}
