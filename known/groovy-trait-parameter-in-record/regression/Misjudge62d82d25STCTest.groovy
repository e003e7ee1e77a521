package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge62d82d25STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an anonymous class and a trait
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            record A(Object p) {
                void m(Object x) {
                    Main.f(new B<String>() {})
                }
            }

            @groovy.transform.CompileStatic
            trait B<U> {
                void n(U x) {}
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(Object x) {}
            }

            assert true // a script needs a statement to run
        '''
    }
}
