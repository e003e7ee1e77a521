package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge392b75b1Test extends AbstractRegressionTest {

    public Misjudge392b75b1Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge392b75b1Test.class, F_17);
    }

    // ecj crashes on a lambda parameter that is too narrow, in code with a lambda and an inner class
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.BiFunction;

            class A<T> {
                final class B {}
            }

            class Main {
                static void f() {
                    Object v = (BiFunction<A<Object>.B, A<Object>.B, Object>) (A<Object>.B w, A<Object> v2) -> "a"; // error
                }
            }
            """
        };
        runner.expectedCompilerLog = "put the log of the fixed compiler here";
        runner.runNegativeTest();
    }
}
