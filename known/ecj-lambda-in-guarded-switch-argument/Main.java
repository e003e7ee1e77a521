import java.util.function.Supplier;

class Main {
    static void f(Supplier<Object> x) {
        Object v = Same.<Supplier<Object>>of(switch (Same.<Maybe<Object>>of(new Just<Object>("a"))) {
            case Just(Object y1n) when Same.<Boolean>of(true) -> throw new RuntimeException();
            case Just<Object>(Object x1n) -> (() -> x1n);
            case Empty() -> x;
        });
    }
}

class Same {
    static <T> T of(T value) { return value; }
}

sealed interface Maybe<T> {}

record Just<T>(T item) implements Maybe<T> {}

record Empty<T>() implements Maybe<T> {}
