class A<T> {
    final class B<P extends T> extends A<String> {
        final P q;
        B(P q) { this.q = q; }
    }
}

class Main {
    static void f(A<Object>.B<Object> x, Object y) {
        x.new B<>(y);
    }
}
