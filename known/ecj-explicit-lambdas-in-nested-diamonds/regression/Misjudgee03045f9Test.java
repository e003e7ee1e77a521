package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgee03045f9Test extends AbstractRegressionTest {

    public Misjudgee03045f9Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgee03045f9Test.class, F_17);
    }

    // ecj rejects valid code with inferred constructor type arguments and a generic class
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            import java.util.function.BiFunction;

            class A<T> {
                final BiFunction<Object, ? super T, ?> p;
                final Object q;
                final T r;
                A(BiFunction<Object, ? super T, ?> p, Object q, T r) {
                    this.p = p;
                    this.q = q;
                    this.r = r;
                }
            }

            class Main {
                static void f(Object x) {
                    new A<>((Object v, String w) -> "a", new A<>((Object v, Object w) -> "a", "a", x), "a");
                }
            }
            """
        });
    }
}
