package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge67a4b295Test extends AbstractRegressionTest {

    public Misjudge67a4b295Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge67a4b295Test.class, F_17);
    }

    // ecj rejects valid code with a type parameter bounded by another and a bounded type parameter
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A<T> {}

            class Main {
                static <X, Y extends X> void f() {
                    Main.<A<Y>, A<Y>>f();
                }
            }
            """
        });
    }
}
