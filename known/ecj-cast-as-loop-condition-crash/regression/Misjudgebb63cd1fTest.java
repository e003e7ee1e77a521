package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgebb63cd1fTest extends AbstractRegressionTest {

    public Misjudgebb63cd1fTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgebb63cd1fTest.class, F_17);
    }

    // ecj crashes on valid code with a lambda
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            interface A {
                void m(Object x);
            }

            class B {
                final A p;
                B(A p) { this.p = p; }
            }

            class Main {
                static void f() {
                    new B((v) -> {
                        while ((Boolean) null) {}
                    });
                }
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
