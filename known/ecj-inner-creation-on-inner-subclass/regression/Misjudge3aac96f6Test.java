package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge3aac96f6Test extends AbstractRegressionTest {

    public Misjudge3aac96f6Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge3aac96f6Test.class, F_17);
    }

    // ecj accepts a call that no type arguments fit, in code with an inner class and inferred constructor type arguments
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {
                final class B<P extends T> extends A<String> {
                    final P q;
                    B(P q) { this.q = q; }
                }
            }

            class Main {
                static void f(A<Object>.B<Object> x, Object y) {
                    x.new B<>(y); // error
                }
            }
            """
        };
        runner.runNegativeTest();
    }
}
