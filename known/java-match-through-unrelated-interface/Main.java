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
