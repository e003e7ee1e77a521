package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgeffe08edbTest extends AbstractRegressionTest {

    public Misjudgeffe08edbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeffe08edbTest.class, F_17);
    }

    // ecj rejects valid code with a wildcard and an array
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.stream.Stream;

            class Main {
                static void f(Stream<Object[]> x, Stream<? extends Object[]> y) {
                    Object v = (Stream<Object[]>) Stream.concat(x, y);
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
