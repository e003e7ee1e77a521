package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge56fabc2eTest extends AbstractRegressionTest {

    public Misjudge56fabc2eTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge56fabc2eTest.class, F_25);
    }

    // ecj accepts invalid code, in code with early-construction and an operator
    // It was found at the level of -Dcompliance=25.
    public void testIsRejected() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            class Main {
                static void f() {
                    if (7.5 < 0.5) {
                        { // error
                            class Early_1 extends Base<Object> {
                                class Part {}
                                Early_1() {
                                    java.util.function.Supplier<Object> make_1 = Part::new;
                                    super("a");
                                }
                            }
                        }
                    }
                }
            }

            class Base<T> {
                final T item;
                Base(T item) { this.item = item; }
            }
            """
        };
        runner.runNegativeTest();
    }
}
