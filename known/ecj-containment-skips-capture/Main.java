class A<T> {}

class B<T> extends A<T[]> {}

class C<T> {}

class Main {
    static void f(C<? super B<? extends Object[]>> x) {}
    static void g(C<A<? extends Object[][]>> x) {
        Main.f(x);
    }
}
