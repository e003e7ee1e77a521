class B<T> extends C<T> {}
class C<A> extends A {}
