package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgeb7f003d6Test extends AbstractRegressionTest {

    public Misjudgeb7f003d6Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeb7f003d6Test.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and a generic method
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T> {
                final class B {}
            }

            class Main {
                static <X> A<X>.B f() { return (A<X>.B) null; }
                static void g() {
                    A<String>.B v = Main.f();
                }
            }
            """
        });
    }
}
