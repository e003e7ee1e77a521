/*
 * @test
 * @summary javac rejects valid code with an inner class and an unbounded wildcard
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
