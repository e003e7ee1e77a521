package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge91188245Test extends AbstractRegressionTest {

    public Misjudge91188245Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge91188245Test.class, F_17);
    }

    // ecj crashes on valid code with a lambda and an inner class
    // It was found at the level of -Dcompliance=17.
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
            "A.java",
            """
            interface A {
                Object m();
            }

            class B {
                final A p;
                B(A p) { this.p = p; }
                final class C extends B {
                    C() { super(() -> new A() {
                        @Override public Object m() { return "a"; }
                    }); }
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
