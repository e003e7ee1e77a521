/*
 * @test
 * @summary javac rejects valid code with inheritance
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
