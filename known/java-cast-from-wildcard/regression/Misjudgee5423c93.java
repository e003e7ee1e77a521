/*
 * @test
 * @summary javac rejects valid code with a lower-bounded wildcard and an array
 * @compile Misjudgee5423c93.java
 */

class A<T> {}

class B<T> extends A<T[]> {}

class Main {
    static void f(A<? super Object[]> x) {
        Object v = (B<Object>) x;
    }
}
