package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudgec792c965STCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code
    
    @Test
    void testRuns() {
        assertScript '''
            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = 42L
                    v = false
                    if (v) {} else {
                        Run.show(1, "a")
                    }
                }
                static void start() {
                    Main.f()
                }
            }

            @groovy.transform.CompileStatic
            class Run {
                public static void main(String[] args) { Main.start(); }
                static void show(int label, Object x) { System.out.println("" + label + ": " + (x instanceof Number ? "" + ((Number) x).doubleValue() : x instanceof String || x instanceof Boolean || x == null ? "" + x : "object")); }
            }

            java.io.PrintStream console = System.out;
            java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
            System.setOut(new java.io.PrintStream(printed));
            try { Run.main(new String[0]); } finally { System.setOut(console); }
            if (!printed.toString().replace("\\r", "").equals("1: a\\n")) throw new AssertionError(printed);
        '''
    }
}
