@groovy.transform.CompileStatic
class A<T> {
    final T p
    A(T p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f(String x) {}
    static void g() {
        Main.f(Main.h(new A<>("a")).p)
    }
    static <X> X h(X x) { return x }
}
