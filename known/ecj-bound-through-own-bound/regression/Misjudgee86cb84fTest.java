package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudgee86cb84fTest extends AbstractRegressionTest {

    public Misjudgee86cb84fTest(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudgee86cb84fTest.class, F_17);
    }

    // ecj rejects valid code with an F-bound and a bounded type parameter
    public void testCompiles() {
        runConformTest(new String[] {
            "A.java",
            """
            class A {}

            class B<T extends A> {}

            class C<U> extends A {}

            class Main {
                static <Y extends C<B<Y>>> void f() {}
            }
            """
        });
    }
}
