package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3c6c38e4STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a generic method
    @Test
    void testCompiles() {
        assertScript '''
            interface A {
                Object m()
                public <X> Object n()
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = new A() {
                        @Override Object m() { return "a" }
                        @Override <X1> Object n() { return new A() {
                            @Override Object m() { return (X1) null }
                            @Override <X> Object n() { return "a" }
                        } }
                    }
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
