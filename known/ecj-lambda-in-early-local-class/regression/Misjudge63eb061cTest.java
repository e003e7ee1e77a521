package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge63eb061cTest extends AbstractRegressionTest {

    public Misjudge63eb061cTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge63eb061cTest.class, F_25);
    }

    // ecj miscompiles valid code with early-construction and a lambda
    // It was found at the level of -Dcompliance=25.
    public void testRuns() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Start.java",
            """
            public class Start {
                public static void main(String[] args) throws Exception {
                    java.net.URL classes = Start.class.getProtectionDomain().getCodeSource().getLocation();
                    for (String file : new java.io.File(classes.toURI()).list()) {
                        if (file.endsWith(".class")) {
                            Class.forName(file.replace(".class", ""), false, Start.class.getClassLoader()).getDeclaredMethods();
                        }
                    }
                }
            }
            """,
            "Main.java",
            """
            import java.util.function.Function;

            class Main {
                static void f() {
                    {
                        class Early_1 extends Base<Object> {
                            Early_1(String label_1) {
                                class Local_1 {
                                    final Object made_1 = ((Function<Object, Object>) (Object v) -> "a");
                                    final String named_1 = label_1;
                                }
                                class Sub_1 extends Local_1 {}
                                java.util.function.Supplier<Local_1> make_1 = Sub_1::new;
                                Runnable idle_1 = () -> new Local_1() {};
                                super(make_1.get());
                            }
                        }
                        new Early_1("a");
                    }
                }
            }

            class Base<T> {
                final T item;
                Base(T item) { this.item = item; }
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
