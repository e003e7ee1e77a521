package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudgeb45ca78dTest extends AbstractRegressionTest {

    public Misjudgeb45ca78dTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeb45ca78dTest.class, F_17);
    }

    // ecj miscompiles valid code with adapted-references and a field initializer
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
                    Run.main(args);
                }
            }
            """,
            "A.java",
            """
            class A<T> {
                final Object p;
                final Object q = Bounds.<Object, java.util.ArrayList<Object>>pass(new java.util.ArrayList<Object>(), "a");
                A(Object p) { this.p = p; }
                A() { this("a"); }
            }

            class Main {
                static void start() {
                    new A<Object>();
                }
            }

            class Same {
                static <T> T of(T value) { return value; }
            }

            class Bounds {
                static <T, L extends java.util.RandomAccess & java.util.List<T>> T pass(L all, T value) {
                    java.util.function.BiConsumer<L, T> add = L::add;
                    add.accept(all, value);
                    java.util.function.IntFunction<T> read = (value == null ? all : new java.util.Vector<T>(all))::get;
                    return read.apply(0);
                }
            }

            class Run {
                public static void main(String[] args) { Main.start(); }
            }
            """
        };
        // As on the command line.
        runner.customOptions = getCompilerOptions();
        runner.customOptions.put(CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.OPTIMIZE_OUT);
        runner.customOptions.put(CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.DO_NOT_GENERATE);
        runner.expectedOutputString = ("").trim();
        runner.runConformTest();
    }
}
