import java.util.function.Function;

class A<T> {}

class B<T, U> {
    public void m(Function<B<T, U>, Object> x) {}
}

class Main {
    static <T extends A<T>, U extends T> Object f(B<T, U> x) { return "a"; }
    static <T extends A<T>> void g(B<T, T> x) {
        x.m(Main::f);
    }
}
