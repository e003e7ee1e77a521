package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge788ade6eSTCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on invalid code (override-result) with inferred constructor type arguments and a type parameter bounded by another
    @Test
    void testIsRejected() {
        shouldFailWithMessages '''
            import java.util.function.BiConsumer

            @groovy.transform.CompileStatic
            abstract class A<T> {
                final T p
                A(T p) { this.p = p }
                abstract BiConsumer<Object, Object> m()
                abstract <X extends T> T n()
            }

            @groovy.transform.CompileStatic
            class B {
                public <X> Object m2(X x, BiConsumer<Object, X> y) { return new A<>(x) {
                    @Override BiConsumer<Object, X> m() { return y } // error
                    @Override <X1 extends X> X n() { return x }
                } }
            }

            assert true // a script needs a statement to run
        ''', 'put the expected message here'
    }
}
