package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgec3c20734Test extends AbstractRegressionTest {

    public Misjudgec3c20734Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgec3c20734Test.class, F_17);
    }

    // ecj crashes on valid code with inferred constructor type arguments and a type parameter bounded by another
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T, U> {
                final Object p;
                A(Object p) { this.p = p; }
                A(A<T, Object>.B<T> x, A<A<T, Object>.B<T>, Object> y) { this(x.m(y.new B<>())); }
                final class B<P extends T> {
                    public Object m(A<A<T, Object>.B<T>, Object>.B<A<T, Object>.B<T>> x) { return "a"; }
                }
            }
            """
        });
    }
}
