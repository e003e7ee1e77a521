sealed class A permits B {}
final class B extends A {}

class Main {
    static <V extends A> int test(V x) {
        return switch (x) {
            case B v0 -> 0;
        };
    }
}
