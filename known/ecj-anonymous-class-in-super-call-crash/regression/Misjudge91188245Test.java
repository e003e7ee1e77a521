package org.eclipse.jdt.core.tests.compiler.regression;

import junit.framework.Test;

public class Misjudge91188245Test extends AbstractRegressionTest {

    public Misjudge91188245Test(String name) {
        super(name);
    }

    public static Test suite() {
        return buildMinimalComplianceTestSuite(Misjudge91188245Test.class, F_17);
    }

    // ecj crashes on valid code with a super constructor call and inheritance
    // Needs the compiler options -17
    // The JVM refuses one of these classes, so the test must load the one that the report names.
    public void testRuns() {
        runConformTest(new String[] {
            "A.java",
            """
            interface A {
                Object m();
            }

            class B {
                final A p;
                B(A p) { this.p = p; }
                final class C extends B {
                    C() { super(() -> new A() {
                        @Override public Object m() { return "a"; }
                    }); }
                }
            }
            """
        }, "".trim());
    }
}
