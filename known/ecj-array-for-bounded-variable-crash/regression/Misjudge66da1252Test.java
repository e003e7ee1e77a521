package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge66da1252Test extends AbstractRegressionTest {

    public Misjudge66da1252Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge66da1252Test.class, F_17);
    }

    // ecj crashes on valid code with inferred constructor type arguments and inferred method type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            import java.util.concurrent.ConcurrentHashMap;

            class A<T> {
                final T p;
                A(T p) { this.p = p; }
                public <X extends T> void m(ConcurrentHashMap<X, Object> x, X[] y) {
                    x.searchEntries(0L, (v) -> new A<>(y));
                }
            }
            """
        });
    }
}
