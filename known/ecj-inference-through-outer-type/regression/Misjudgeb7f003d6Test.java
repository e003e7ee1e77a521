package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgeb7f003d6Test extends AbstractRegressionTest {

    public Misjudgeb7f003d6Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeb7f003d6Test.class, F_17);
    }

    // ecj rejects valid code with an inner class and inferred method type arguments
    // It was found at the level of -Dcompliance=17.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {
                final class B {}
            }

            class Main {
                static <X> A<X>.B f() { return (A<X>.B) null; }
                static void g() {
                    A<String>.B v = Main.f();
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
