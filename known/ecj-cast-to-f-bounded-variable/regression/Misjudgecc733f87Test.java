package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgecc733f87Test extends AbstractRegressionTest {

    public Misjudgecc733f87Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgecc733f87Test.class, F_17);
    }

    // ecj rejects valid code with an F-bound and a bounded type parameter
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<U, V> {}

            class Main {
                static <Y extends A<? super Y, Y>> void f(A<?, ? super Y> x) {
                    Object v = (Y) x;
                }
            }
            """
        });
    }
}
