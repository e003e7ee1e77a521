package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge4b62e554STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an anonymous class and a wildcard
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T, U> {
                final Object p
                A(Object p) { this.p = p }
            }

            interface B {
                void m()
            }

            @groovy.transform.CompileStatic
            class Main {
                static <Y> Object f() {
                    A<Y, ? extends Y> v = new A<>(2.5d)
                    return new B() {
                        @Override void m() {
                            v = v
                        }
                    }
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
