/*
 * @test
 * @summary javac rejects valid code with a type parameter bounded by another and a bounded type parameter
 * @compile Misjudgee007e575.java
 */

class A {
    final class B {}
}

class C<T, U extends T> extends A {}

class Main {
    static void f(C<?, ?> x) {
        x.new B();
    }
}
