package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge75af1abaTest extends AbstractRegressionTest {

    public Misjudge75af1abaTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge75af1abaTest.class, F_17);
    }

    // ecj rejects valid code with inferred constructor type arguments and nested type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T> {
                static class B<T> {
                    final T p;
                    B(T p) { this.p = p; }
                }
            }

            class Main {
                static void f(Object x) {
                    Object v = (A.B<A.B<Object>>) new A.B<>(new A.B<>(x));
                }
            }
            """
        });
    }
}
