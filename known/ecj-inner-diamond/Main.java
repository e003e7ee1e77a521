class A<T> {
    final class B<P> {
        public void m(A<P>.B<Object> x) {}
        public void n(A<P> x) {
            this.m(x.new B<>());
        }
    }
}
