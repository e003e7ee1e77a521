import java.util.function.Supplier

@groovy.transform.CompileStatic
class A<T, U> {
    A<?, T> p
    A(A<?, T> p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static <X> void f(Object x, A<A<? extends X, ?>, Object> y, A<Object, A<? extends X, ?>> z) {
        Object v = (Supplier<Object>) (() -> {
            y.p = z
            return x
        })
    }
}
