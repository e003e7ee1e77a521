record A(D f0, B f1) {}
sealed interface B permits C, D {}
final class C implements B {}
final class D implements B {}

class Main {
    static int test(A x) {
        return switch (x) {
            case A(var v0, D v1) -> 0;
            case A(B v0, C v1) -> 1;
        };
    }
}
