package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge928fd56dTest extends AbstractRegressionTest {

    public Misjudge928fd56dTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge928fd56dTest.class, F_25);
    }

    // ecj miscompiles valid code with early-construction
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
            class Main {
                static void f() {
                    {
                        class Early_1 extends Base<Object> {
                            Early_1(int key_1) {
                                super(switch (key_1) {
                                    default -> {
                                        try {
                                            class Local_1 { Object get() { return "a"; } }
                                            yield new Local_1().get();
                                        } finally {
                                            key_1++;
                                        }
                                    }
                                });
                            }
                        }
                        new Early_1(1);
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
