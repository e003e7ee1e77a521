package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge46396638Test extends AbstractRegressionTest {

    public Misjudge46396638Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge46396638Test.class, F_17);
    }

    // ecj rejects valid code with a super constructor call and inheritance
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A {
                final Object p;
                A(Object p) { this.p = p; }
            }

            class B extends A {
                B() { super(((B) null).new C()); }
                final class C {}
            }
            """
        });
    }
}
