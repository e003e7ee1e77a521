/*
 * @test
 * @summary javac rejects valid code with an inner class and inferred constructor type arguments
 * @compile Misjudge03eabedf.java
 */

class A<T> {
    final class C<P> {
        final Object r = new B<A<P>.C<Object>>(((A<P>) null).new C<>());
    }
}

class B<T> {
    final T p;
    B(T p) { this.p = p; }
}
