package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge45e5519cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with inferred method type arguments and explicit type arguments
    
    @Test
    void testRuns() {
        assertScript '''
            @groovy.transform.CompileStatic
            enum A {
                ONE, TWO;
                public <X> X[] m(X[] x) { return x }
                public <X> X multiply(X x) { return x }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Number[] v = A.TWO.<Number>m(A.TWO * (new Number[] {}))
                }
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
