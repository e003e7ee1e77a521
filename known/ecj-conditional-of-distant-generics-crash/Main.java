class A<T> {}

class B<U> {}

class C<T> extends A<B<T>> {}

class D extends A<B<? super String>> {}

class Main {
    static void f(Object x) {}
    static void g(C<Object> x, Boolean y, D z) {
        Main.f(y ? z : x);
    }
}
