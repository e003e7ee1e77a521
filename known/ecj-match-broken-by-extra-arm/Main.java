sealed interface A permits B, C {}
record B(A f0, Object f1) implements A {}
sealed interface C extends A permits D {}
final class D implements C {}

class Main {
    static int test(B x) {
        return switch (x) {
            case B(B v0, var v1) -> 0;
            case B(D v0, var v1) -> 1;
            case B(var v0, D v1) -> 2;
        };
    }
}
