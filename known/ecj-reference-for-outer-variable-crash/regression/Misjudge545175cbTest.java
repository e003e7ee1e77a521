package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge545175cbTest extends AbstractRegressionTest {

    public Misjudge545175cbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge545175cbTest.class, F_17);
    }

    // ecj crashes on valid code with a method reference and an inner class
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;

            class A<T extends Function<Object, Object>> {
                final class B<P> {
                    final T q;
                    B(T q) { this.q = q; }
                }
            }

            class Main {
                static Object f(Object x) { return "a"; }
                static <X extends A<Function<Object, Object>>> void g(X x) {
                    A<Function<Object, Object>>.B<Object> v = x.new B<>(Main::f);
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
