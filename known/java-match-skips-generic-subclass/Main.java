sealed interface A<T> permits B, C {}
final class B implements A<Object> {}
final class C<T> implements A<Object> {}

class Main {
    static <V> int test(A<V> x) {
        return switch (x) {
            case B v0 -> 0;
        };
    }
}
