package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgec4f58107Test extends AbstractRegressionTest {

    public Misjudgec4f58107Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgec4f58107Test.class, F_17);
    }

    // ecj crashes on an instance of an abstract class, in code with inferred constructor type arguments and a conditional
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            abstract class A<T> {
                final T p;
                A(T p) { this.p = p; }
            }

            class Main {
                static void f(Object x, A<Object> y) {
                    var v = true ? new A<>(x) : y; // error
                }
            }
            """
        };
        runner.expectedCompilerLog = "put the log of the fixed compiler here";
        runner.runNegativeTest();
    }
}
