package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge7a0de0ceTest extends AbstractRegressionTest {

    public Misjudge7a0de0ceTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge7a0de0ceTest.class, F_17);
    }

    // ecj rejects valid code with inferred constructor type arguments and a generic class
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T> {
                final class B<P> {
                    public void m(A<P>.B<Object> x) {}
                    public void n(A<P> x) {
                        this.m(x.new B<>());
                    }
                }
            }
            """
        });
    }
}
