package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge17b00796Test extends AbstractRegressionTest {

    public Misjudge17b00796Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge17b00796Test.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and nested type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            import java.util.Hashtable;
            import java.util.Map;

            class A {
                final Map<Hashtable<?, Object>, Hashtable<?, Object>> p;
                A(Map<Hashtable<?, Object>, Hashtable<?, Object>> p) { this.p = p; }
            }

            class Main {
                static <X> void f(Hashtable<Object, Object> x, Hashtable<?, Object> y) {
                    new A(Map.of(x, x, x, x, x, x, x, y, x, (Hashtable<Hashtable<String, ? super String>, Object>) null, x, (Hashtable<Hashtable<Object, X>, Object>) null, x, x, x, x, x, x, x, x));
                }
            }
            """
        });
    }
}
