package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgef1b67148STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred constructor type arguments and nested type arguments
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T> {
                final Object p
                A(Object p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class B<T> {
                final T q
                B(T q) { this.q = q }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <T> void f() {
                    B<A<Object>> v = new B<>(new A<>("a"))
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
