package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgeb3bc4429Test extends AbstractRegressionTest {

    public Misjudgeb3bc4429Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeb3bc4429Test.class, F_17);
    }

    // ecj rejects a match with two-parents and wider-test
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            sealed interface A permits C {}
            sealed interface B permits C {}
            final class C implements A, B {}

            class Main {
                static int test(A x) {
                    return switch (x) {
                        case A v0 -> 0;
                        case B v0 -> 1;
                    };
                }
            }
            """
        });
    }
}
