package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge08a30f4bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misses the fault in invalid code (result)
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.Supplier

            @groovy.transform.CompileStatic
            class Main {
                static Supplier<Object> f() { return new Supplier<String>() { // error
                    @Override String get() { return "a" }
                } }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
