package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge781cf309Test extends AbstractRegressionTest {

    public Misjudge781cf309Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge781cf309Test.class, F_17);
    }

    // ecj miscompiles valid code with annotations
    // It was found at the level of -Dcompliance=25.
    public void testRuns() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "Start.java",
            """
            public class Start {
                public static void main(String[] args) throws Exception {
                    Run.main(args);
                }
            }
            """,
            "Main.java",
            """
            import java.lang.annotation.ElementType;
            import java.lang.annotation.Repeatable;
            import java.lang.annotation.Retention;
            import java.lang.annotation.RetentionPolicy;
            import java.lang.annotation.Target;

            class Main {
                static void f() {
                    Object v = new Marking<Object>().pass("a");
                }
                static void start() {
                    Main.f();
                }
            }

            @Target({ElementType.TYPE_USE, ElementType.PARAMETER})
            @Retention(RetentionPolicy.RUNTIME)
            @Repeatable(Marks.class)
            @interface Marked {
                int LIMIT = 3;
                int value() default 0;
            }

            @Target({ElementType.TYPE_USE, ElementType.PARAMETER})
            @Retention(RetentionPolicy.RUNTIME)
            @interface Marks { Marked[] value(); }

            class Marking<T> {
                class Part<Own> { <@Marked N> Part(@Marked Marking<T> Marking.this) {} }
                static final java.util.function.IntFunction<Object> MAKE = @Marked(1) int @Marked(2) [] @Marked [] ::new;
                T pass(T value) {
                    java.util.function.Supplier<@Marked Marking<T>.@Marked(1) Part<? extends @Marked Number>> make = @Marked Part<@Marked Integer>::<@Marked String>new;
                    Object part = this.new <@Marked String> @Marked Part<@Marked int @Marked []>() {};
                    java.util.function.UnaryOperator<T> same = (java.util.function.@Marked(4) UnaryOperator<T> & @Marked Cloneable) java.util.Objects::<@Marked T>requireNonNull;
                    return value;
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
