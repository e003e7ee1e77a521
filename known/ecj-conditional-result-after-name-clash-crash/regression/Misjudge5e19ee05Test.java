package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge5e19ee05Test extends AbstractRegressionTest {

    public Misjudge5e19ee05Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge5e19ee05Test.class, F_17);
    }

    // ecj crashes on an override that overrides nothing, in code with a lambda and a conditional
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;

            class A {
                public void m(Function<Object, A> x) {}
            }

            class B extends A {
                @Override public void m(Function<Object, String> x) {} // error
            }

            class Main {
                static void f(B x) {
                    x.m((Object v) -> true ? "a" : "a");
                }
            }
            """
        };
        runner.expectedCompilerLog = "put the log of the fixed compiler here";
        runner.runNegativeTest();
    }
}
