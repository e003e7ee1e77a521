/*
 * @test
 * @summary javac rejects valid code with an inner class and a wildcard
 * @compile Misjudge40c281f1.java
 */

class A<T, U> {
    final class B<P extends U> {}
}

class Main {
    static void f(A<Object, Object>.B<? extends String> x) {}
}
