package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudged2dbe6f4Test extends AbstractRegressionTest {

    public Misjudged2dbe6f4Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudged2dbe6f4Test.class, F_17);
    }

    // ecj rejects valid code with local-class and statement-lambda
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            class Main {
                interface Base {}
                static class A implements Base {}
                static void perform(Runnable action) {}

                static void test(A x, Object o, boolean c) {
                class C5 { void m() {
                perform(() -> {
                class C3 { void m() {
                perform(() -> {
                class C1 { void m() {
                x.hashCode();
                } }
                });
                } }
                });
                } }
                }
            }
            """
        });
    }
}
