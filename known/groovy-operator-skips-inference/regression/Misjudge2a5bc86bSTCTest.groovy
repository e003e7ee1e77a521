package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge2a5bc86bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred constructor type arguments and a generic class
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T> {
                final T p
                A(T p) { this.p = p }
                T multiply(Object x) { return (T) null }
            }

            @groovy.transform.CompileStatic
            class B {
                final String q
                B(String q) { this.q = q }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    new B(new A<>("a") * "a")
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
