/*
 * @test
 * @summary javac misses the fault in a match with concrete-parent and nested-sealed
 * @compile/fail Misjudge277cabbe.java
 */

sealed interface A permits B, C {}
non-sealed class B implements A {}
sealed abstract class C extends B implements A permits D {}
final class D extends C {}

class Main {
    static int test(A x) {
        return switch (x) { // error
            case C v0 -> 0;
        };
    }
}
