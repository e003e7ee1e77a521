package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgea804de29Test extends AbstractRegressionTest {

    public Misjudgea804de29Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgea804de29Test.class, F_17);
    }

    // ecj accepts conflicting supertypes, in code with an inner class and several supertypes
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T, U> {
                final class C {}
            }

            interface B<T> {}

            class D implements B<A<Object, Object>.C> {}

            class E extends D implements B<A<Object, String>.C> {} // error
            """
        };
        runner.runNegativeTest();
    }
}
