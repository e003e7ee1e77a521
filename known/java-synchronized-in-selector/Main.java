sealed interface A {}
record B(A a, Object b) implements A {}
final class D implements A {
    int c() {
        return switch (switch ("") {
                default -> {
                    synchronized (int.class) {
                        yield null;
                    }
                }
            }) {
            case B(B e, var f) -> 0;
            case B(D e, var f) -> 1;
            case B(var e, D f) -> 2;
        };
    }
}
