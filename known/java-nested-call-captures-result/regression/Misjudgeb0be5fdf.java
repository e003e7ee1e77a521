/*
 * @test
 * @summary javac rejects valid code with a lower-bounded wildcard and inferred constructor type arguments
 * @compile Misjudgeb0be5fdf.java
 */

class A<T> {
    final Comparable<? super T> p;
    A(Comparable<? super T> p) { this.p = p; }
}

class Main {
    static <X> X f(A<A<X>> x) { return (X) null; }
    static void g(A<A<Comparable<? super String>>> x) {
        A<String> v = new A<>(Main.f(x));
    }
}
