package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgebb63cd1fTest extends AbstractRegressionTest {

    public Misjudgebb63cd1fTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgebb63cd1fTest.class, F_17);
    }

    // ecj crashes on valid code
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            interface A {
                void m(Object x);
            }

            class B {
                final A p;
                B(A p) { this.p = p; }
            }

            class Main {
                static void f() {
                    new B((v) -> {
                        while ((Boolean) null) {}
                    });
                }
            }
            """
        });
    }
}
