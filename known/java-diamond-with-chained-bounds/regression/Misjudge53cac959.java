/*
 * @test
 * @summary javac rejects valid code with inferred constructor type arguments and an F-bound
 * @compile Misjudge53cac959.java
 */

class A<T> {}

class B<T extends A<T>, U extends T> {}

class Main {
    static <T extends A<T>> void f() {
        B<T, T> v = new B<>();
    }
}
