package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge227850c4Test extends AbstractRegressionTest {

    public Misjudge227850c4Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge227850c4Test.class, F_17);
    }

    // ecj rejects valid code with a wildcard and an array
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<P> {
                public double m(Double[] x) { return Main.g(x, Main.f(2.5)); }
            }

            class Main {
                static <Y> A<? extends Y> f(Y x) { return (A<Y>) null; }
                static <X> X g(X[] x, A<? extends X> y) { return (X) null; }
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
