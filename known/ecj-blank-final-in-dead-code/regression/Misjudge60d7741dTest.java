package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge60d7741dTest extends AbstractRegressionTest {

    public Misjudge60d7741dTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge60d7741dTest.class, F_17);
    }

    // ecj accepts invalid code, in code with initialisers and an anonymous class
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            interface A {
                void m();
            }

            interface B extends A {}

            class Main {
                static void f() {
                    Object v = true ? "a" : (new B() {
                        @Override public void m() {
                            new Object() { // error
                                final Object held_1;
                                { if (hashCode() > 0) held_1 = true; }
                            };
                        }
                    });
                }
            }
            """
        };
        runner.runNegativeTest();
    }
}
