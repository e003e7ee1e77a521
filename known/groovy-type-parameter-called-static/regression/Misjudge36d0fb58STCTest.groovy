package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge36d0fb58STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a generic class
    @Test
    void testCompiles() {
        assertScript '''
            interface A {
                void m()
                @groovy.transform.CompileStatic
                static class B<T> {
                    void n() {
                        Object v = new A() {
                            @Override void m() {
                                Object w = (T) null
                            }
                        }
                    }
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
