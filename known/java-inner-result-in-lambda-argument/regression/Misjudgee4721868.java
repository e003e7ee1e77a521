/*
 * @test
 * @summary javac rejects valid code with a lambda and an inner class
 * @compile Misjudgee4721868.java
 */

import java.util.function.Function;

class A<T> {
    final class B {}
}

class Main {
    static <X> void f(Function<String, A<? extends String>.B> x, X y) {}
    static <X> A<? extends X>.B g(X x) { return (A<X>.B) null; }
    static void h() {
        Main.f((String v) -> Main.g("a"), "a");
    }
}
