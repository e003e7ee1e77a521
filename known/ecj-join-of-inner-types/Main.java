class A<T> {
    A() {}
    A(T x, T y) { this(); }
    final class B<P> {}
}

class Main {
    static void g(A<Object>.B<Object> x, A<Object>.B<?> y) {
        A<A<Object>.B<?>> v = new A<>(x, y);
    }
}
