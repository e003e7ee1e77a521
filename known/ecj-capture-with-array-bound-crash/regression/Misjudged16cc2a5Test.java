package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudged16cc2a5Test extends AbstractRegressionTest {

    public Misjudged16cc2a5Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudged16cc2a5Test.class, F_17);
    }

    // ecj crashes on an assignment of the wrong type, in code with an unbounded wildcard and an array
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T, U extends T> {}

            class B {
                public void m(A<Object[], ?> x) {
                    Object v = x;
                }
            }

            class Main {
                static void f(Object x) {
                    String w = x; // error
                }
            }
            """
        };
        runner.expectedCompilerLog = "put the log of the fixed compiler here";
        runner.runNegativeTest();
    }
}
