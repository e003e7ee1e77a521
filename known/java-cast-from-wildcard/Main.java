class A<T> {}

class B<T> extends A<T[]> {}

class Main {
    static void f(A<? super Object[]> x) {
        Object v = (B<Object>) x;
    }
}
