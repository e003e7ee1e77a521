package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgefaf7d761Test extends AbstractRegressionTest {

    public Misjudgefaf7d761Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgefaf7d761Test.class, F_17);
    }

    // ecj rejects valid code with a wildcard and a lower-bounded wildcard
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {}

            class B<T> extends A<T[]> {}

            class C<T> {}

            class Main {
                static void f(C<? super B<? extends Object[]>> x) {}
                static void g(C<A<? extends Object[][]>> x) {
                    Main.f(x);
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
