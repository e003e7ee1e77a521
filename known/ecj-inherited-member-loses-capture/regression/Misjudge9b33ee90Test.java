package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge9b33ee90Test extends AbstractRegressionTest {

    public Misjudge9b33ee90Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge9b33ee90Test.class, F_17);
    }

    // ecj accepts a write through a captured wildcard, in code with an unbounded wildcard and a bounded type parameter
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;

            interface A<U> {
                void m(U x);
            }

            interface B<T extends Function<Object, Object>> extends A<B<T>> {}

            class Main {
                static void f(B<Function<Object, Object>> x, B<?> y) {
                    y.m(x); // error
                }
            }
            """
        };
        runner.runNegativeTest();
    }
}
