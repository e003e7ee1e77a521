package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgeb171a169Test extends AbstractRegressionTest {

    public Misjudgeb171a169Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeb171a169Test.class, F_17);
    }

    // ecj crashes on valid code with a lower-bounded wildcard and a conditional
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            class A<T> {}

            class B<U> {}

            class C<T> extends A<B<T>> {}

            class D extends A<B<? super String>> {}

            class Main {
                static void f(Object x) {}
                static void g(C<Object> x, Boolean y, D z) {
                    Main.f(y ? z : x);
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
