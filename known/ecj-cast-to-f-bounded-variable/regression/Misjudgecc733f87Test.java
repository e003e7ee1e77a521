package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgecc733f87Test extends AbstractRegressionTest {

    public Misjudgecc733f87Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgecc733f87Test.class, F_17);
    }

    // ecj rejects valid code with a lower-bounded wildcard and an unbounded wildcard
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<U, V> {}

            class Main {
                static <Y extends A<? super Y, Y>> void f(A<?, ? super Y> x) {
                    Object v = (Y) x;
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
