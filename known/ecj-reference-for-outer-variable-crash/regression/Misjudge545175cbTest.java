package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge545175cbTest extends AbstractRegressionTest {

    public Misjudge545175cbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge545175cbTest.class, F_17);
    }

    // ecj crashes on valid code with inferred constructor type arguments and a bounded type parameter
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            import java.util.function.Function;

            class A<T extends Function<Object, Object>> {
                final class B<P> {
                    final T q;
                    B(T q) { this.q = q; }
                }
            }

            class Main {
                static Object f(Object x) { return "a"; }
                static <X extends A<Function<Object, Object>>> void g(X x) {
                    A<Function<Object, Object>>.B<Object> v = x.new B<>(Main::f);
                }
            }
            """
        });
    }
}
