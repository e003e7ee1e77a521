package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge3e2fbb77Test extends AbstractRegressionTest {

    public Misjudge3e2fbb77Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge3e2fbb77Test.class, F_17);
    }

    // ecj rejects valid code with a type parameter bounded by another and a bounded type parameter
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T> {
                final class B<P extends T> {}
            }

            class Main {
                static <X extends A<Object>> void f(X x) {
                    x.new B<Object>();
                }
            }
            """
        });
    }
}
