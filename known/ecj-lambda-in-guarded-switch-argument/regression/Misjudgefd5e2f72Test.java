package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgefd5e2f72Test extends AbstractRegressionTest {

    public Misjudgefd5e2f72Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgefd5e2f72Test.class, F_21);
    }

    // ecj rejects valid code with record-patterns and a lambda
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.function.Supplier;

            class Main {
                static void f(Supplier<Object> x) {
                    Object v = Same.<Supplier<Object>>of(switch (Same.<Maybe<Object>>of(new Just<Object>("a"))) {
                        case Just(Object y1n) when Same.<Boolean>of(true) -> throw new RuntimeException();
                        case Just<Object>(Object x1n) -> (() -> x1n);
                        case Empty() -> x;
                    });
                }
            }

            class Same {
                static <T> T of(T value) { return value; }
            }

            sealed interface Maybe<T> {}

            record Just<T>(T item) implements Maybe<T> {}

            record Empty<T>() implements Maybe<T> {}
            """
        };
        // As on the command line.
        runner.customOptions = getCompilerOptions();
        runner.customOptions.put(CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.OPTIMIZE_OUT);
        runner.customOptions.put(CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.DO_NOT_GENERATE);
        runner.runConformTest();
    }
}
