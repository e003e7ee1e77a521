package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge32791e3bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on valid code with inferred constructor type arguments and inferred method type arguments
    @Test
    void testCompiles() {
        assertScript '''
            import java.util.concurrent.CompletableFuture
            import java.util.function.BiConsumer

            @groovy.transform.CompileStatic
            class A<T> {
                final T p
                A(T p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static <X> void f(CompletableFuture<Object> x, Object y, BiConsumer<Object, Object> z) {
                    x.<Object>thenAcceptBoth(CompletableFuture.completedFuture(new A<>(y)), z)
                }
            }

            assert true // a script needs a statement to run
        '''
    }
}
