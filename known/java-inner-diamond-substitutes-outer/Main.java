class A<T> {
    final class C<P> {
        final Object r = new B<A<P>.C<Object>>(((A<P>) null).new C<>());
    }
}

class B<T> {
    final T p;
    B(T p) { this.p = p; }
}
