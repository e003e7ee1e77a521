package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge976b6bbfTest extends AbstractRegressionTest {

    public Misjudge976b6bbfTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge976b6bbfTest.class, F_17);
    }

    // ecj rejects valid code with switches
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            class Main {
                static void f() {
                    {
                        Object held_1;
                        if (Same.of(true) && switch (Thread.State.NEW) {
                            case NEW -> {
                                try {
                                    held_1 = "a";
                                    yield true;
                                } finally {
                                    Same.of(1);
                                }
                            }
                            default -> false;
                        }) {
                            Object x1n = held_1;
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
