package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgea39b0e59Test extends AbstractRegressionTest {

    public Misjudgea39b0e59Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgea39b0e59Test.class, F_17);
    }

    // ecj rejects valid code with a field initializer and a field access
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            import java.util.function.Function;

            class A {
                final Object p = 0;
            }

            class B extends A {}

            class Main {
                static void f(Function<Object, ? extends B> x) {
                    Object v = x.apply("a").p;
                }
            }
            """
        });
    }
}
