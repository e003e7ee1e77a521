/*
 * @test
 * @summary javac rejects valid code with an inner class and an intersection type
 * @compile Misjudgecacf4aee.java
 */

class A {
    final class C {}
}

interface B {}

class Main {
    static void f() {
        ((A & B) null).new C();
    }
}
