sealed interface A permits C {}
sealed interface B permits C {}
final class C implements A, B {}

class Main {
    static int test(A x) {
        return switch (x) {
            case A v0 -> 0;
            case B v0 -> 1;
        };
    }
}
