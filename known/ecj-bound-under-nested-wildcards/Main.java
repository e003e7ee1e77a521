import java.util.function.BiFunction;
import java.util.function.Function;

class A<T> {}

class Main {
    static <X> Iterable<? super A<? extends X>> f(X x, Function<A<X>, Function<X, Object>> y) { return (Iterable<Object>) null; }
    static <X> Function<BiFunction<Object, Object, Object>, Object> g(A<BiFunction<Object, Object, X>> x) { return (Function<BiFunction<Object, Object, Object>, Object>) null; }
    static void h(BiFunction<Object, Object, Object> x) {
        Iterable<? super A<BiFunction<Object, Object, Object>>> v = Main.f(x, Main::g);
    }
}
