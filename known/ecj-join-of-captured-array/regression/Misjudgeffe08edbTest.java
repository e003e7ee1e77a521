package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgeffe08edbTest extends AbstractRegressionTest {

    public Misjudgeffe08edbTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgeffe08edbTest.class, F_17);
    }

    // ecj rejects valid code with inferred method type arguments and nested type arguments
    public void testCompiles() {
        runConformTest(new String[] {
            "Main.java",
            """
            import java.util.stream.Stream;

            class Main {
                static void f(Stream<Object[]> x, Stream<? extends Object[]> y) {
                    Object v = (Stream<Object[]>) Stream.concat(x, y);
                }
            }
            """
        });
    }
}
