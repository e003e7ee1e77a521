class A {
    final class B<T> {}
}

class C<T extends A> {
    public A.B<Object> m(T x) { return x.new B<Object>(); }
}
