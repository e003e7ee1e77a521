package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge50aa8cfbTest extends AbstractRegressionTest {

    public Misjudge50aa8cfbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge50aa8cfbTest.class, F_17);
    }

    // ecj crashes on valid code with a lambda and overloads
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;
            import java.util.function.Supplier;

            class A {
                public <X> void m(Function<Object, Function<X, Object>> x) {}
                public <X> void m(Supplier<Object> x) {}
            }

            class Main {
                static void f(A x, Function<Object, Object> y) {
                    ((A) x).m((Object v) -> y);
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
