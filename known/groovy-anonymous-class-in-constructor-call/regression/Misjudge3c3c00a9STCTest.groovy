package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3c3c00a9STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a lambda and an anonymous class
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.function.Supplier

            class A {}

            @groovy.transform.CompileStatic
            class B {
                final Object p
                B(Object p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class C extends B {
                C() { super((Supplier<Object>) (() -> (new A() {}))) }
            }

            assert true // a script needs a statement to run
        '''
    }
}
