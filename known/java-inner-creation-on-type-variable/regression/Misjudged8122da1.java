/*
 * @test
 * @summary javac rejects valid code with an inner class and a bounded type parameter
 * @compile Misjudged8122da1.java
 */

class A<T> {
    final class B<P> {
        final T q;
        B(T q) { this.q = q; }
    }
}

class Main {
    static <X extends A<Object>> void f(X x) {
        x.new B<Object>("a");
    }
}
