package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge68cf1becTest extends AbstractRegressionTest {

    public Misjudge68cf1becTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge68cf1becTest.class, F_17);
    }

    // ecj crashes on valid code with an operator
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            class Main {
                static void f(Boolean x) {
                    Object v = x && false;
                }
            }
            """
        });
    }
}
