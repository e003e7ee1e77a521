package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge8ed60d43STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with inheritance and nested type arguments
    @Test
    void testCompiles() {
        assertScript '''
            class A {
                @groovy.transform.CompileStatic
                static class B<T, U> {
                    void m() {}
                }
            }

            class C<T> extends A.B<A.B<C<T>, Object>, Object> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(C<Object> x) {
                    A.B<A.B<C<Object>, Object>, Object> v = x
                    v.m()
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
