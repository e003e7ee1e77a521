/*
 * @test
 * @summary javac rejects valid code with inferred method type arguments and an F-bound
 * @compile Misjudgee0ed2a6d.java
 */

import java.util.function.Function;

class A<T> {}

class B<T, U> {
    public void m(Function<B<T, U>, Object> x) {}
}

class Main {
    static <T extends A<T>, U extends T> Object f(B<T, U> x) { return "a"; }
    static <T extends A<T>> void g(B<T, T> x) {
        x.m(Main::f);
    }
}
