class A<T, U> {
    final class B<P extends U> {}
}

class Main {
    static void f(A<Object, Object>.B<? extends String> x) {}
}
