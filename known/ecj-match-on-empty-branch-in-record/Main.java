sealed interface A<T> permits B, C {}
final class B implements A<Object> {}
sealed interface C<T> extends A<T> permits D {}
record D(A<Object> f0) implements C<String> {}

class Main {
    static int test(D x) {
        return switch (x) {
            case D(B v0) -> 0;
        };
    }
}
