/*
 * @test
 * @summary javac rejects valid code with inferred constructor type arguments and inferred method type arguments
 * @compile Misjudgef3b5e171.java
 */

class A<T> {}

class B<T> {
    final T p;
    final A<Object> q;
    B(T p, A<Object> q) {
        this.p = p;
        this.q = q;
    }
}

class C<T, V extends T> {}

class Main {
    static <X> void f(X x, B<C<Object, String>> y) {}
    static void g(Object x) {
        Main.f(x, new B<>(new C<>(), new A<>()));
    }
}
