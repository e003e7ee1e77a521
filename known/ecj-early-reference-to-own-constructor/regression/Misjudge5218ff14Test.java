package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge5218ff14Test extends AbstractRegressionTest {

    public Misjudge5218ff14Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge5218ff14Test.class, F_25);
    }

    // ecj rejects valid code with early-construction
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            class Main {
                static void f() {
                    {
                        Object held_1 = "a";
                        class Early_1 extends Base<Object> {
                            Early_1(int count_1) {
                                Object read_1 = new Object() { Object copy_1 = held_1; };
                                java.util.function.IntFunction<Object> again_1 = Early_1::new;
                                super(count_1 > 0 ? again_1.apply(count_1 - 1) : read_1);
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
