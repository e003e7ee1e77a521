package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge29adc3dbTest extends AbstractRegressionTest {

    public Misjudge29adc3dbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge29adc3dbTest.class, F_17);
    }

    // ecj rejects valid code with a bounded type parameter and a generic class
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A {
                final class B<T> {}
            }

            class C<T extends A> {
                public A.B<Object> m(T x) { return x.new B<Object>(); }
            }
            """
        });
    }
}
