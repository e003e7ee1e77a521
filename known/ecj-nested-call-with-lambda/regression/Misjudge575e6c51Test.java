package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge575e6c51Test extends AbstractRegressionTest {

    public Misjudge575e6c51Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge575e6c51Test.class, F_17);
    }

    // ecj rejects valid code with a lambda and inferred method type arguments
    // It was found at the level of -Dcompliance=17.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.function.Function;

            class Main {
                static <X> X f(Object x, Function<Object, Function<X, Object>> y) { return (X) null; }
                static void g(Function<Function<Object, Object>, Object> x, Function<Object, Function<Object, Object>> y) {
                    Main.f(Main.f("a", (v) -> x), y);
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
