package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge8455d130Test extends AbstractRegressionTest {

    public Misjudge8455d130Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge8455d130Test.class, F_17);
    }

    // ecj takes far more than linear time over valid code with generic-lambda
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            class Main {
                interface Base {}
                static class A implements Base {}
                interface Fun<T, R> { R apply(T value); }
                static <T, R> R pass(T value, Fun<T, R> f) { return f.apply(value); }

                static void test(A x, boolean c) {
                    var result = pass(x, (v13) -> pass(x, (v12) -> pass(x, (v11) -> pass(x, (v10) -> pass(x, (v9) -> pass(x, (v8) -> pass(x, (v7) -> pass(x, (v6) -> pass(x, (v5) -> pass(x, (v4) -> pass(x, (v3) -> pass(x, (v2) -> pass(x, (v1) -> x)))))))))))));
                }
            }
            """
        });
    }
}
