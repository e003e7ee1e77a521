class A<T> {
    @groovy.transform.CompileStatic
    final class B {
        final T q
        B(T q) { this.q = q }
    }
}

@groovy.transform.CompileStatic
class Main {
    static void f(String x) {}
    static void g(A<String>.B x) {
        Main.f(x.q)
    }
}
