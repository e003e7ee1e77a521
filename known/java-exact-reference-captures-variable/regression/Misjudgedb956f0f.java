/*
 * @test
 * @summary javac rejects valid code with a method reference and a lower-bounded wildcard
 * @compile Misjudgedb956f0f.java
 */

import java.util.function.Function;

class A<T> {}

class Main {
    static <X> Function<A<? super X>, Object> f(Function<A<? super X>, Object> x) { return x; }
    static Object g(A<? super Object> x) { return "a"; }
    static void h() {
        Function<A<? super Object>, Object> v = Main.f(Main::g);
    }
}
