package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge5cc73b48Test extends AbstractRegressionTest {

    public Misjudge5cc73b48Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge5cc73b48Test.class, F_17);
    }

    // ecj rejects a match with fixed-argument and generic-class
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            sealed interface A<T> permits B, C {}
            final class B implements A<Object> {}
            sealed interface C<T> extends A<T> permits D {}
            record D(A<Object> f0) implements C<String> {}

            class Main {
                static int test(D x) {
                    return switch (x) {
                        case D(B v0) -> 0;
                    };
                }
            }
            """
        });
    }
}
