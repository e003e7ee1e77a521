class A<T, U> {
    final Object p;
    A(Object p) { this.p = p; }
    A(A<T, Object>.B<T> x, A<A<T, Object>.B<T>, Object> y) { this(x.m(y.new B<>())); }
    final class B<P extends T> {
        public Object m(A<A<T, Object>.B<T>, Object>.B<A<T, Object>.B<T>> x) { return "a"; }
    }
}
