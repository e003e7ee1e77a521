package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge3ad3030eSTCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with a generic class
    
    @Test
    void testRuns() {
        assertScript '''
            @groovy.transform.CompileStatic
            class A<T, U> {
                final T p
                A(T p) { this.p = p }
                Object m(U x) { return new A<U, T>(x) {} }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void start() {
                    new A<Object, Object>("a").m(0L)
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
