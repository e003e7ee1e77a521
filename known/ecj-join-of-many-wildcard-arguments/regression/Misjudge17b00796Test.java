package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

public class Misjudge17b00796Test extends AbstractRegressionTest {

    public Misjudge17b00796Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge17b00796Test.class, F_17);
    }

    // ecj rejects valid code with a lower-bounded wildcard and an unbounded wildcard
    // It was found at the level of -Dcompliance=25.
    public void testCompiles() {
        Runner runner = new Runner();
        runner.testFiles = new String[] {
            "A.java",
            """
            import java.util.Hashtable;
            import java.util.Map;

            class A {
                final Map<Hashtable<?, Object>, Hashtable<?, Object>> p;
                A(Map<Hashtable<?, Object>, Hashtable<?, Object>> p) { this.p = p; }
            }

            class Main {
                static <X> void f(Hashtable<Object, Object> x, Hashtable<?, Object> y) {
                    new A(Map.of(x, x, x, x, x, x, x, y, x, (Hashtable<Hashtable<String, ? super String>, Object>) null, x, (Hashtable<Hashtable<Object, X>, Object>) null, x, x, x, x, x, x, x, x));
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
