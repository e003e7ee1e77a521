package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudged44a5194Test extends AbstractRegressionTest {

    public Misjudged44a5194Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudged44a5194Test.class, F_17);
    }

    // ecj rejects valid code with a lower-bounded wildcard and a cast
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.function.Function;

            class A<T, U extends Function<? super T, Object>> {
                public void m(B<? super U> x) {
                    Object v = (B<U>) x;
                }
            }

            class B<T> {}
            """
        };
        // As on the command line.
        runner.customOptions = getCompilerOptions();
        runner.customOptions.put(CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.OPTIMIZE_OUT);
        runner.customOptions.put(CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.DO_NOT_GENERATE);
        runner.runConformTest();
    }
}
