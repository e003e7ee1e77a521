package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudged87950bfTest extends AbstractRegressionTest {

    public Misjudged87950bfTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudged87950bfTest.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and nested type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            class Main {
                static <X> X[] f(Class<X> x) { return (X[]) null; }
                static void g(Class<? extends Object[]> x) {
                    Object[][] v = Main.f(x);
                }
            }
            """
        });
    }
}
