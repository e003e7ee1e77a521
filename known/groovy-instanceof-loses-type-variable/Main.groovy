interface A<T> {
    Object m(T x, T y)
}

@groovy.transform.CompileStatic
class Main {
    static <X> void f(X x, A<X> y) {
        Object v = x instanceof String ? y.m(x, x) : "a"
    }
}
