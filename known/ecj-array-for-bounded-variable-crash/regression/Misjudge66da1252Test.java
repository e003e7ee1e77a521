package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge66da1252Test extends AbstractRegressionTest {

    public Misjudge66da1252Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge66da1252Test.class, F_17);
    }

    // ecj crashes on valid code with a lambda and an array
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.concurrent.ConcurrentHashMap;

            class A<T> {
                final T p;
                A(T p) { this.p = p; }
                public <X extends T> void m(ConcurrentHashMap<X, Object> x, X[] y) {
                    x.searchEntries(0L, (v) -> new A<>(y));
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
