package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudged87950bfTest extends AbstractRegressionTest {

    public Misjudged87950bfTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudged87950bfTest.class, F_17);
    }

    // ecj rejects valid code with a wildcard and an array
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            class Main {
                static <X> X[] f(Class<X> x) { return (X[]) null; }
                static void g(Class<? extends Object[]> x) {
                    Object[][] v = Main.f(x);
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
