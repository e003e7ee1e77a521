package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge463b323bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misreports invalid code (override-visibility) with a type parameter bounded by another and an override
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            @groovy.transform.CompileStatic
            class A<T> {
                public <X extends T> void m(X x) {}
            }

            @groovy.transform.CompileStatic
            class B extends A<String> {
                @Override protected <X extends String> void m(X x) {} // error
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
