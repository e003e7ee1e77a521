/*
 * @test
 * @summary javac rejects valid code with a wildcard and an unbounded wildcard
 * @compile Misjudge3b7bddd2.java
 */

import java.util.function.BiFunction;

class A<T> {}

class B<T> extends A<T[]> {}

class Main {
    static void f(BiFunction<Object, B<?>, Object> x) {
        BiFunction<Object, ? extends A<? extends Object[]>, Object> v = x;
    }
}
