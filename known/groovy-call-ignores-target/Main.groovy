class A<V> {}

@groovy.transform.CompileStatic
class Main {
    static <X> A<X> f(X x) { return (A<X>) null }
    static void g() {
        A<Object> v = Main.f("a")
    }
}
