/*
 * @test
 * @summary javac rejects valid code with an inner class and an unbounded wildcard
 * @compile Misjudge23e98580.java
 */

class A<T, U> {
    final class B<P> {
        public A<P, ?>.B<A<T, U>> m(A<P, ?>.B<A<T, U>> x) { return x; }
    }
}
