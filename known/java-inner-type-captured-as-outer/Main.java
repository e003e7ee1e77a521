class A<T, U> {
    final class B<P> {
        public A<P, ?>.B<A<T, U>> m(A<P, ?>.B<A<T, U>> x) { return x; }
    }
}
