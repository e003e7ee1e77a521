package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgeb324be4fTest extends AbstractRegressionTest {

    public Misjudgeb324be4fTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeb324be4fTest.class, F_17);
    }

    // ecj rejects valid code with a lambda and inferred method type arguments
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.function.Function;

            class Main {
                static double f(Object x, Function<Object, Double> y) { return Main.g(Main.g("a", (v) -> x), y); }
                static <X> X g(Object x, Function<Object, X> y) { return (X) null; }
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
