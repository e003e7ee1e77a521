package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge0a2b277cTest extends AbstractRegressionTest {

    public Misjudge0a2b277cTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge0a2b277cTest.class, F_17);
    }

    // ecj accepts a type argument outside its bound, in code with a bounded type parameter and a generic class
    // It was found at the level of -Dcompliance=17.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;

            class A<T, U extends Function<Object, T>> {
                public void m(A<Object, U> x) {} // error
            }
            """
        };
        runner.runNegativeTest();
    }
}
