sealed interface A<T> {}

non-sealed class B implements A<String> {}

class Main {
    static void f(A<Object> x) {
        Object v = Same.<Object>of(switch (Same.<Maybe<A<Object>>>of(new Just<A<Object>>(x))) {
            case Just(A<Object> y1n) when Same.<Boolean>of(true) -> throw new RuntimeException();
            case Just<A<Object>>(A<Object> x1n) -> true;
            case Empty() -> true;
        });
    }
}

class Same {
    static <T> T of(T value) { return value; }
}

sealed interface Maybe<T> {}

record Just<T>(T item) implements Maybe<T> {}

record Empty<T>() implements Maybe<T> {}
