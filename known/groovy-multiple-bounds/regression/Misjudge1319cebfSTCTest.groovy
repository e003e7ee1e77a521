package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge1319cebfSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with an intersection type and a bounded type parameter
    @Test
    void testCompiles() {
        assertScript '''
            class A<T> {}

            interface B {}

            class C<T extends A<Object> & B> extends A<C<T>> {}

            assert true // a script needs a statement to run
        '''
    }
}
