package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge17fe3938Test extends AbstractRegressionTest {

    public Misjudge17fe3938Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge17fe3938Test.class, F_17);
    }

    // ecj rejects valid code with a wildcard and an array
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {}

            class B {
                public Object m(A<? extends Object[]> x) {
                    var v = x;
                    return Main.<A<? extends Object[]>>f(v);
                }
            }

            class Main {
                static <X> Object f(X x) { return "a"; }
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
