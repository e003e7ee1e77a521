import java.util.function.Consumer;

class A<T, U extends T> {
    public void m(Consumer<? super A<T, T>> x) {}
}

class Main {
    static void f(A<?, ?> x) {
        x.m((v) -> {});
    }
}
