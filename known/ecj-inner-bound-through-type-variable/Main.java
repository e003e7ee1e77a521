class A<T> {
    final class B<P extends T> {}
}

class Main {
    static <X extends A<Object>> void f(X x) {
        x.new B<Object>();
    }
}
