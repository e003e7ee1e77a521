package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge7a0de0ceTest extends AbstractRegressionTest {

    public Misjudge7a0de0ceTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge7a0de0ceTest.class, F_17);
    }

    // ecj rejects valid code with an inner class and inferred constructor type arguments
    // It was found at the level of -Dcompliance=17.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {
                final class B<P> {
                    public void m(A<P>.B<Object> x) {}
                    public void n(A<P> x) {
                        this.m(x.new B<>());
                    }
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
