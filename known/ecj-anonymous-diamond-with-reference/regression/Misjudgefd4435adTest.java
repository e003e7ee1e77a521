package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgefd4435adTest extends AbstractRegressionTest {

    public Misjudgefd4435adTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgefd4435adTest.class, F_17);
    }

    // ecj rejects valid code with a method reference and an anonymous class
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;

            interface A<T> {
                Object m(Object x);
            }

            abstract class B<T> implements A<Object> {
                final A<T> p;
                B(A<T> p) { this.p = p; }
            }

            class Main {
                static <X> Function<Object, ? extends X> f(X x) { return (Function<Object, X>) null; }
                static void g() {
                    B<Object> v = new B<>(Main::f) {
                        @Override public Object m(Object w) { return "a"; }
                    };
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
