sealed interface A<T> permits B {}
final class B<T> implements A<T> {}

class Main {
    static <V extends A<Object>> int test(V x) {
        return switch (x) {
            case B<Object> v0 -> 0;
        };
    }
}
