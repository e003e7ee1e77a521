package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge30f41ce7Test extends AbstractRegressionTest {

    public Misjudge30f41ce7Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge30f41ce7Test.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and nested type arguments
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.function.BinaryOperator;
            import java.util.stream.Stream;

            class Main {
                static void f(Stream<Object[]> x, Stream<? extends Object[]> y, BinaryOperator<Object[]> z) {
                    Stream.concat(x, y).reduce(z);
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
