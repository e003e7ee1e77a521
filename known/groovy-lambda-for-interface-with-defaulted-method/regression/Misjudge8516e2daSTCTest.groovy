package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge8516e2daSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and an override
    @Test
    void testCompiles() {
        assertScript '''
            interface A {
                void m(B x)
            }

            @groovy.transform.CompileStatic
            interface B extends A {
                Object n()
                @Override default void m(B x) {}
            }

            @groovy.transform.CompileStatic
            class C<T, U extends A> {
                C() {}
                C(U x) { this() }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void g() {
                    new C<Object, B>(() -> "a")
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
