package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgef284a11fSTCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with map-properties
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = [Maps.<Object>of("a")]*.item[0]
                }
            }

            @groovy.transform.CompileStatic
            class Maps {
                static <V> Map<String, V> of(V value) { Collections.<String, V>singletonMap("item", value) }
                static <T> T same(T value) { value }
            }

            assert true // a script needs a statement to run
        '''
    }
}
