package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgee03045f9Test extends AbstractRegressionTest {

    public Misjudgee03045f9Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgee03045f9Test.class, F_17);
    }

    // ecj rejects valid code with a lambda and a lower-bounded wildcard
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.BiFunction;

            class A<T> {
                final BiFunction<Object, ? super T, ?> p;
                final Object q;
                final T r;
                A(BiFunction<Object, ? super T, ?> p, Object q, T r) {
                    this.p = p;
                    this.q = q;
                    this.r = r;
                }
            }

            class Main {
                static void f(Object x) {
                    new A<>((Object v, String w) -> "a", new A<>((Object v, Object w) -> "a", "a", x), "a");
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
