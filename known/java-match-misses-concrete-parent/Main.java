sealed interface A permits B, C {}
non-sealed class B implements A {}
sealed abstract class C extends B implements A permits D {}
final class D extends C {}

class Main {
    static int test(A x) {
        return switch (x) {
            case C v0 -> 0;
        };
    }
}
