package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge358197cfTest extends AbstractRegressionTest {

    public Misjudge358197cfTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge358197cfTest.class, F_17);
    }

    // ecj rejects valid code with a method reference and a wildcard
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.BiFunction;
            import java.util.function.Function;

            class A<T> {}

            class Main {
                static <X> Iterable<? super A<? extends X>> f(X x, Function<A<X>, Function<X, Object>> y) { return (Iterable<Object>) null; }
                static <X> Function<BiFunction<Object, Object, Object>, Object> g(A<BiFunction<Object, Object, X>> x) { return (Function<BiFunction<Object, Object, Object>, Object>) null; }
                static void h(BiFunction<Object, Object, Object> x) {
                    Iterable<? super A<BiFunction<Object, Object, Object>>> v = Main.f(x, Main::g);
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
