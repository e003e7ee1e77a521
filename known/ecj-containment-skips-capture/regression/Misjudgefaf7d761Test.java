package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgefaf7d761Test extends AbstractRegressionTest {

    public Misjudgefaf7d761Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgefaf7d761Test.class, F_17);
    }

    // ecj rejects valid code with inheritance and nested type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T> {}

            class B<T> extends A<T[]> {}

            class C<T> {}

            class Main {
                static void f(C<? super B<? extends Object[]>> x) {}
                static void g(C<A<? extends Object[][]>> x) {
                    Main.f(x);
                }
            }
            """
        });
    }
}
