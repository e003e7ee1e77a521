package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge0645fa9cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code
    
    @Test
    void testRuns() {
        assertScript '''
            import java.util.function.Function

            @groovy.transform.CompileStatic
            interface A {
                Object m()
                default Double call() { return 0.5d }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void start() {
                    Double v = ((A) (() -> ((Function<Object, Object>) ((Object w) -> "a")))).call()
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
