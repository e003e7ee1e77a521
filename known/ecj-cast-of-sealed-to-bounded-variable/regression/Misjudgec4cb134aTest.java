package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgec4cb134aTest extends AbstractRegressionTest {

    public Misjudgec4cb134aTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgec4cb134aTest.class, F_17);
    }

    // ecj rejects valid code with an intersection type and a cast
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            sealed interface A<T> {}

            non-sealed class B<T> implements A<B<T>> {}

            interface C {}

            class Main {
                static <X extends B<Object> & C> void f(A<B<Object>> x) {
                    Object v = (X) x;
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
