package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge6dfd8b4dTest extends AbstractRegressionTest {

    public Misjudge6dfd8b4dTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge6dfd8b4dTest.class, F_17);
    }

    // ecj rejects valid code with switches and a lambda
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.concurrent.ConcurrentHashMap;
            import java.util.function.BiFunction;

            class Main {
                static void f(Object x, ConcurrentHashMap<Object, Object> y, BiFunction<Object, Object, String> z) {
                    Object v = Same.<Object>of(switch ("Aa") {
                        case "BB", "C#" -> throw new RuntimeException();
                        default -> {
                            synchronized (Same.class) {
                                yield (x instanceof String w ? y.reduce(0L, z, (String v2, String w2) -> w) : "a");
                            }
                        }
                    });
                }
            }

            class Same {
                static <T> T of(T value) { return value; }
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
