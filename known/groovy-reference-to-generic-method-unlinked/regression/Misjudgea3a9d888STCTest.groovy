package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgea3a9d888STCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with inferred method type arguments and a generic method
    
    @Test
    void testRuns() {
        assertScript '''
            interface A {
                String m(String x)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    A v = Main::g
                }
                static <W> W g(W x) { return x }
                static void start() {
                    Main.f()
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
