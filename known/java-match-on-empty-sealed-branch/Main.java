sealed interface A<T> permits B, C {}
final class B implements A<Boolean> {}
sealed interface C<T> extends A<T> permits D {}
final class D implements C<Object> {}

class Main {
    static int test(A<Boolean> x) {
        return switch (x) {
            case B v0 -> 0;
        };
    }
}
