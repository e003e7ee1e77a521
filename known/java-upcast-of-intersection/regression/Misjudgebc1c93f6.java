/*
 * @test
 * @summary javac rejects valid code with an intersection type and a cast
 * @compile Misjudgebc1c93f6.java
 */

class A {}

sealed interface B {}

non-sealed class C implements B {}

class Main {
    static void f() {
        Object v = (A) ((A & B) null);
    }
}
