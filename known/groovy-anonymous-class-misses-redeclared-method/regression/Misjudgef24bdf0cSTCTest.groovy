package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgef24bdf0cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (missing-implementation) with an override and inheritance
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            interface A<T> {
                void m(String x, T y)
            }

            interface B extends A<String> {
                @Override void m(String x, String y)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = new B() {} // error
                }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
