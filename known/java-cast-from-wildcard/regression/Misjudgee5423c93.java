/*
 * @test
 * @summary javac rejects valid code with inheritance and nested type arguments
 * @compile Misjudgee5423c93.java
 */

class A<T> {}

class B<T> extends A<T[]> {}

class Main {
    static void f(A<? super Object[]> x) {
        Object v = (B<Object>) x;
    }
}
