import java.util.function.Function;

class A<T> {
    public <X> Function<T, X> m(Function<T, X> x) { return x; }
    public Function<T, A<String>> n(A<T> x) { return x.m((T v) -> new A<>()); }
}
