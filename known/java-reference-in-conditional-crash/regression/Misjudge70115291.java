/*
 * @test
 * @summary javac crashes on valid code with a method reference and inferred method type arguments
 * @compile Misjudge70115291.java
 */

import java.util.function.Function;

class Main {
    static <W> String f(W x) { return "a"; }
    static String g(Object x) { return "a"; }
    static void h() {
        Main.f2(true ? (Main::f) : ((Function<Object, String>) Main::g));
    }
    static void f2(Function<Object, String> x) {}
}
