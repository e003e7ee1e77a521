package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge11670fa6STCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with nested type arguments
    
    @Test
    void testRuns() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class Main {
                static void start() {
                    ((Function<Function<Object, Object>, Object>) ((Function<Object, Object> v) -> "a")).apply((Object w) -> "a")
                }
            }

            @groovy.transform.CompileStatic
            class Run {
                public static void main(String[] args) { Main.start(); }
            }

            java.io.PrintStream console = System.out;
            java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
            System.setOut(new java.io.PrintStream(printed));
            try { Run.main(new String[0]); } finally { System.setOut(console); }
            if (!printed.toString().replace("\\r", "").equals("")) throw new AssertionError(printed);
        '''
    }
}
