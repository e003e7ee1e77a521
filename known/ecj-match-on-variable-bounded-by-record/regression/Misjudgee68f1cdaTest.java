package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgee68f1cdaTest extends AbstractRegressionTest {

    public Misjudgee68f1cdaTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgee68f1cdaTest.class, F_17);
    }

    // ecj rejects a match with record-pattern and type-variable
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            record A() {}

            class Main {
                static <V extends A> int test(V x) {
                    return switch (x) {
                        case A() -> 0;
                    };
                }
            }
            """
        });
    }
}
