package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge154cb103Test extends AbstractRegressionTest {

    public Misjudge154cb103Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge154cb103Test.class, F_17);
    }

    // ecj rejects a match with generic-class and test-with-argument
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            sealed interface A<T> permits B {}
            final class B<T> implements A<T> {}

            class Main {
                static <V extends A<Object>> int test(V x) {
                    return switch (x) {
                        case B<Object> v0 -> 0;
                    };
                }
            }
            """
        });
    }
}
