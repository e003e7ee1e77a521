package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgee02d5e43Test extends AbstractRegressionTest {

    public Misjudgee02d5e43Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgee02d5e43Test.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and nested type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T> {
                A() {}
                A(T x, T y) { this(); }
                final class B<P> {}
            }

            class Main {
                static void g(A<Object>.B<Object> x, A<Object>.B<?> y) {
                    A<A<Object>.B<?>> v = new A<>(x, y);
                }
            }
            """
        });
    }
}
