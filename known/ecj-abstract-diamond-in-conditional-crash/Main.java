abstract class A<T> {
    final T p;
    A(T p) { this.p = p; }
}

class Main {
    static void f(Object x, A<Object> y) {
        var v = true ? new A<>(x) : y;
    }
}
