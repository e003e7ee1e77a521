class A<T> {
    static class B<T> {
        final T p;
        B(T p) { this.p = p; }
    }
}

class Main {
    static void f(Object x) {
        Object v = (A.B<A.B<Object>>) new A.B<>(new A.B<>(x));
    }
}
