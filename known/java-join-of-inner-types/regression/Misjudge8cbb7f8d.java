/*
 * @test
 * @summary javac rejects valid code with an inner class and overloads
 * @compile Misjudge8cbb7f8d.java
 */

import java.util.function.BiFunction;
import java.util.function.Function;

class A<T> {
    final class B {}
}

class Main {
    static <X> X f(X x) { return x; }
    static <X> A<BiFunction<Function<X, X>, Function<X, X>, Function<X, X>>> f(X x, X y) { return (A<BiFunction<Function<X, X>, Function<X, X>, Function<X, X>>>) null; }
    static void h(A<Object>.B x, A<?>.B y) {
        A<BiFunction<Function<A<?>.B, A<?>.B>, Function<A<?>.B, A<?>.B>, Function<A<?>.B, A<?>.B>>> v = Main.f(x, Main.f(y));
    }
}
