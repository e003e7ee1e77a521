sealed interface A<T> permits B, D {}
final class B implements A<Object> {}
sealed interface C permits D {}
final class D<T extends C> implements C, A<T> {}

class Main {
    static int test(A<Object> x) {
        return switch (x) {
            case B v0 -> 0;
        };
    }
}
