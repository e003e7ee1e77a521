package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge85224fd5Test extends AbstractRegressionTest {

    public Misjudge85224fd5Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge85224fd5Test.class, F_17);
    }

    // ecj rejects valid code with a method reference and a wildcard
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.Map.Entry;
            import java.util.concurrent.ConcurrentHashMap;

            class A<T> {}

            class Main {
                static <X> A<? extends X> f(Entry<Object, A<? extends X>> x) { return (A<X>) null; }
                static void g(ConcurrentHashMap<Object, A<?>> x) {
                    x.searchEntries(3L, Main::f);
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
