package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge85e44460Test extends AbstractRegressionTest {

    public Misjudge85e44460Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge85e44460Test.class, F_17);
    }

    // ecj rejects valid code with a lambda and a wildcard
    // It was found at the level of -Dcompliance=17.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.function.Function;

            class Main {
                static <X> void f(X x, Function<String, ? extends Function<Object, String>> y) {}
                static void g() {
                    Main.f("a", (String v) -> (w) -> "a");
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
