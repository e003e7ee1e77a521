interface A<T> {
    T m(Object x)
}

@groovy.transform.CompileStatic
class Main {
    static <X> X[] f(Object x) { return (X[]) null }
    static <X> void g() {
        Object v = (A<X[]>) (Main::f)
    }
}
