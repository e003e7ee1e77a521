package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge9bb59463STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with inferred constructor type arguments and inferred method type arguments
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T> {
                final T p
                A(T p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(String x) {}
                static void g() {
                    Main.f(Main.h(new A<>("a")).p)
                }
                static <X> X h(X x) { return x }
            }

            assert true // a script needs a statement to run
        '''
    }
}
