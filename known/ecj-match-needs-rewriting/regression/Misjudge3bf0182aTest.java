package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge3bf0182aTest extends AbstractRegressionTest {

    public Misjudge3bf0182aTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge3bf0182aTest.class, F_17);
    }

    // ecj rejects a match with record-pattern and several-components
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            record A(D f0, B f1) {}
            sealed interface B permits C, D {}
            final class C implements B {}
            final class D implements B {}

            class Main {
                static int test(A x) {
                    return switch (x) {
                        case A(var v0, D v1) -> 0;
                        case A(B v0, C v1) -> 1;
                    };
                }
            }
            """
        });
    }
}
