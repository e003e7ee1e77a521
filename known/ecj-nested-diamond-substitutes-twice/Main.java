class A<T> {
    static class B<T> {
        final T p;
        B(T p) { this.p = p; }
        public <X> void m(C<T, X> x) {}
    }
}

class C<T, U> {}

class Main {
    static void f(Object x, C<A.B<Object>, Object> y) {
        new A.B<>(new A.B<>(x)).m(y);
    }
}
