package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgeccb94e76Test extends AbstractRegressionTest {

    public Misjudgeccb94e76Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeccb94e76Test.class, F_17);
    }

    // ecj rejects valid code with flow-scopes
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            class Main {
                static void f() {
                    if (true) {} else {
                        {
                            Object any_1 = Same.<String>of("a");
                            outer_1: do {
                                inner_1: {
                                    if (any_1 == null) break inner_1;
                                    continue outer_1;
                                }
                            } while (!(any_1 instanceof String x1n));
                            {
                                Object any_2 = Same.<String>of(x1n);
                                if (!(any_2 instanceof String x2n)) throw new RuntimeException();
                            }
                        }
                    }
                }
            }

            class Same {
                static <T> T of(T value) { return value; }
            }
            """
        };
        // As on the command line.
        runner.customOptions = getCompilerOptions();
        runner.customOptions.put(CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.OPTIMIZE_OUT);
        runner.customOptions.put(CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.DO_NOT_GENERATE);
        runner.runConformTest();
    }
}
