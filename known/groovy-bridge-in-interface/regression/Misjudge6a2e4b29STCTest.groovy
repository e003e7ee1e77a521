package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge6a2e4b29STCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with an override and inheritance
    
    @Test
    void testRuns() {
        assertScript '''
            interface A {
                Object m()
            }

            @groovy.transform.CompileStatic
            interface B extends A {
                @Override default String m() { return "a" }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void start() {
                    ((A) (new B() {})).m()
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
