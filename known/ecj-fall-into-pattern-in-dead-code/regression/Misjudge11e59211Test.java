package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge11e59211Test extends AbstractRegressionTest {

    public Misjudge11e59211Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge11e59211Test.class, F_21);
    }

    // ecj accepts invalid code, in code with switches
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            class Main {
                static void f() {
                    if (false) {
                        switch ((Object) "a") { // error
                            case Integer number_1:
                                Object held_1 = 0;
                            case String text_1:
                                break;
                            default:
                        }
                    }
                }
            }

            class Same {
                static <T> T of(T value) { return value; }
            }
            """
        };
        runner.runNegativeTest();
    }
}
