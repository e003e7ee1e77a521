package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge29adc3dbTest extends AbstractRegressionTest {

    public Misjudge29adc3dbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge29adc3dbTest.class, F_17);
    }

    // ecj rejects valid code with an inner class and a bounded type parameter
    // It was found at the level of -Dcompliance=17.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A {
                final class B<T> {}
            }

            class C<T extends A> {
                public A.B<Object> m(T x) { return x.new B<Object>(); }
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
