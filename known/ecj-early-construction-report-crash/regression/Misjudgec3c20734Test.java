package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgec3c20734Test extends AbstractRegressionTest {

    public Misjudgec3c20734Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgec3c20734Test.class, F_17);
    }

    // ecj crashes on valid code with an inner class and inferred constructor type arguments
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T, U> {
                final Object p;
                A(Object p) { this.p = p; }
                A(A<T, Object>.B<T> x, A<A<T, Object>.B<T>, Object> y) { this(x.m(y.new B<>())); }
                final class B<P extends T> {
                    public Object m(A<A<T, Object>.B<T>, Object>.B<A<T, Object>.B<T>> x) { return "a"; }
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
