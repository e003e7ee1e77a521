package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgee2a1310cTest extends AbstractRegressionTest {

    public Misjudgee2a1310cTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgee2a1310cTest.class, F_17);
    }

    // ecj crashes on valid code with a conditional and a field initializer
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A {
                final boolean p = true;
                public Object m() { return (true == this.p) ? "a" : "a"; }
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
