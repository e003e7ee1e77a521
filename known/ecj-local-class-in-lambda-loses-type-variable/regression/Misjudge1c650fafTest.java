package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge1c650fafTest extends AbstractRegressionTest {

    public Misjudge1c650fafTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge1c650fafTest.class, F_25);
    }

    // ecj rejects valid code with early-construction and a lambda
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Main.java",
            """
            import java.util.function.Consumer;

            class Main {
                static <X> void f() {
                    Object v = (Consumer<X>) (X w) -> {
                        {
                            class Early_1 extends Base<Object> {
                                Early_1(String label_1) {
                                    class Local_1 {
                                        final X made_1 = w;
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
                    };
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
