package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgec1cc689aTest extends AbstractRegressionTest {

    public Misjudgec1cc689aTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgec1cc689aTest.class, F_17);
    }

    // ecj takes far more than linear time over valid code with generic-supplier and lambda
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            class Main {
                interface Base {}
                static class A implements Base {}
                interface Source<T> { T get(); }
                interface Fun<T, R> { R apply(T value); }
                static <R> R supply(Source<R> f) { return f.get(); }
                static A plainly(Fun<A, A> f) { return null; }

                static void test(A x, boolean c) {
                    var result = supply(() -> plainly((v17) -> supply(() -> plainly((v15) -> supply(() -> plainly((v13) -> supply(() -> plainly((v11) -> supply(() -> plainly((v9) -> supply(() -> plainly((v7) -> supply(() -> plainly((v5) -> supply(() -> plainly((v3) -> supply(() -> plainly((v1) -> x))))))))))))))))));
                }
            }
            """
        });
    }
}
