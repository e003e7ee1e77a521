/*
 * @test
 * @summary javac rejects a match with two-parents and wider-test
 * @compile Misjudgee91f553f.java
 */

sealed interface A permits C {}
sealed interface B permits C {}
final class C implements B, A {}

class Main {
    static int test(A x) {
        return switch (x) {
            case B v0 -> 0;
        };
    }
}
