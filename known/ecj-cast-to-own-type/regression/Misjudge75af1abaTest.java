package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge75af1abaTest extends AbstractRegressionTest {

    public Misjudge75af1abaTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge75af1abaTest.class, F_17);
    }

    // ecj rejects valid code with a cast and inferred constructor type arguments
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
                }
            }

            class Main {
                static void f(Object x) {
                    Object v = (A.B<A.B<Object>>) new A.B<>(new A.B<>(x));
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
