package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge6d403551Test extends AbstractRegressionTest {

    public Misjudge6d403551Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge6d403551Test.class, F_21);
    }

    // ecj crashes on valid code with record-patterns and inheritance
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            sealed interface A<T> {}

            non-sealed class B implements A<String> {}

            class Main {
                static void f(A<Object> x) {
                    Object v = Same.<Object>of(switch (Same.<Maybe<A<Object>>>of(new Just<A<Object>>(x))) {
                        case Just(A<Object> y1n) when Same.<Boolean>of(true) -> throw new RuntimeException();
                        case Just<A<Object>>(A<Object> x1n) -> true;
                        case Empty() -> true;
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
