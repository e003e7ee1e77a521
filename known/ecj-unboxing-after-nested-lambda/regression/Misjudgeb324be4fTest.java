package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgeb324be4fTest extends AbstractRegressionTest {

    public Misjudgeb324be4fTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeb324be4fTest.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and a generic method
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            import java.util.function.Function;

            class Main {
                static double f(Object x, Function<Object, Double> y) { return Main.g(Main.g("a", (v) -> x), y); }
                static <X> X g(Object x, Function<Object, X> y) { return (X) null; }
            }
            """
        });
    }
}
