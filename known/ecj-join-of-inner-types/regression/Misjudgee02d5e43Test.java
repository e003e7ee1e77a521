package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgee02d5e43Test extends AbstractRegressionTest {

    public Misjudgee02d5e43Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgee02d5e43Test.class, F_17);
    }

    // ecj rejects valid code with an inner class and an unbounded wildcard
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {
                A() {}
                A(T x, T y) { this(); }
                final class B<P> {}
            }

            class Main {
                static void g(A<Object>.B<Object> x, A<Object>.B<?> y) {
                    A<A<Object>.B<?>> v = new A<>(x, y);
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
