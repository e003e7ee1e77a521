/*
 * @test
 * @summary javac rejects valid code with nested type arguments and a generic class
 * @compile Misjudge23e98580.java
 */

class A<T, U> {
    final class B<P> {
        public A<P, ?>.B<A<T, U>> m(A<P, ?>.B<A<T, U>> x) { return x; }
    }
}
