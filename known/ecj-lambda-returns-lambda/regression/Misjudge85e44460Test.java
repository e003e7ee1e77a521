package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge85e44460Test extends AbstractRegressionTest {

    public Misjudge85e44460Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge85e44460Test.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and nested type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            import java.util.function.Function;

            class Main {
                static <X> void f(X x, Function<String, ? extends Function<Object, String>> y) {}
                static void g() {
                    Main.f("a", (String v) -> (w) -> "a");
                }
            }
            """
        });
    }
}
