package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgef9c955dbTest extends AbstractRegressionTest {

    public Misjudgef9c955dbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgef9c955dbTest.class, F_17);
    }

    // ecj rejects a match with bound and fixed-argument
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            sealed interface A<T> permits B, D {}
            final class B implements A<Object> {}
            sealed interface C permits D {}
            final class D<T extends C> implements C, A<T> {}

            class Main {
                static int test(A<Object> x) {
                    return switch (x) {
                        case B v0 -> 0;
                    };
                }
            }
            """
        });
    }
}
