@groovy.transform.CompileStatic
class A {
    void m() {
        Main.f(new A.B() ?: "a")
    }
    @groovy.transform.CompileStatic
    final class B {}
}

@groovy.transform.CompileStatic
class Main {
    static void f(Object x) {}
}
