sealed interface A permits B, C, D {}
final class B implements A {}
record C(A f0) implements A {}
record D(C f0, E f1) implements A {}
record E(A f0) {}

class Main {
    static int test(D x) {
        return switch (x) {
            case D(var v0, E(C v1)) -> 0;
            case D(C(B v0), E(var v1)) -> 1;
            case D(C(D v0), E(B v1)) -> 2;
            case D(var v0, E(D v1)) -> 3;
            case D(C(C v0), E(var v1)) -> 4;
        };
    }
}
