package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgefa2e9cd0Test extends AbstractRegressionTest {

    public Misjudgefa2e9cd0Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgefa2e9cd0Test.class, F_17);
    }

    // ecj accepts a reference that does not fit its target, in code with a method reference and inferred constructor type arguments
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;

            class A<T> {}

            class B<T> {
                final A<Object> p;
                B(A<Object> p) { this.p = p; }
            }

            class Main {
                static void f() {
                    Object v = (Function<A<String>, Object>) B::new; // error
                }
            }
            """
        };
        runner.runNegativeTest();
    }
}
