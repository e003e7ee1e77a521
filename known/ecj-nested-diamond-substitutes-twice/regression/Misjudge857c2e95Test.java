package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge857c2e95Test extends AbstractRegressionTest {

    public Misjudge857c2e95Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge857c2e95Test.class, F_17);
    }

    // ecj rejects valid code with inferred constructor type arguments and inferred method type arguments
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {
                static class B<T> {
                    final T p;
                    B(T p) { this.p = p; }
                    public <X> void m(C<T, X> x) {}
                }
            }

            class C<T, U> {}

            class Main {
                static void f(Object x, C<A.B<Object>, Object> y) {
                    new A.B<>(new A.B<>(x)).m(y);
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
