import java.util.function.Consumer

@groovy.transform.CompileStatic
class A {
    final Consumer<Object> p
    A(Consumer<Object> p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f(Object x) {}
    static void g() {
        Object v = new A(Main::f) {}
    }
}
