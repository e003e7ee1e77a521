package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge107a8e33Test extends AbstractRegressionTest {

    public Misjudge107a8e33Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge107a8e33Test.class, F_17);
    }

    // ecj accepts a type argument outside its bound, in code with an array and a type parameter bounded by another
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {
                public <X extends T> void m() {}
            }

            class Main {
                static void f(A<Object[]> x) {
                    x.<Object>m(); // error
                }
            }
            """
        };
        runner.runNegativeTest();
    }
}
