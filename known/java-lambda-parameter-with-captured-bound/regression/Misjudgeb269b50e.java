/*
 * @test
 * @summary javac rejects valid code with a type parameter bounded by another and a bounded type parameter
 * @compile Misjudgeb269b50e.java
 */

import java.util.function.Consumer;

class A<T, U extends T> {
    public void m(Consumer<? super A<T, T>> x) {}
}

class Main {
    static void f(A<?, ?> x) {
        x.m((v) -> {});
    }
}
