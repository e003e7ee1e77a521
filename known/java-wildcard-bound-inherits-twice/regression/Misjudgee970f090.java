/*
 * @test
 * @summary javac rejects valid code with a wildcard and an unbounded wildcard
 * @compile Misjudgee970f090.java
 */

import java.util.function.BiFunction;

interface A<T> {}

class B<T> implements A<BiFunction<?, String, ? extends T>> {}

class C<T extends String> extends B<T> implements A<BiFunction<?, String, ? extends T>> {}

class Main {
    static <Y extends C<?>> void f() {}
}
