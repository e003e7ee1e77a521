package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge88877f79Test extends AbstractRegressionTest {

    public Misjudge88877f79Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge88877f79Test.class, F_17);
    }

    // ecj crashes on valid code with flow-scopes
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            class Main {
                static void f() {
                    {
                        Object x1n;
                        if (Same.<Boolean>of(true) && ((Object) (x1n = 2.5) != null || true)) {
                            Object w = "a";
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
