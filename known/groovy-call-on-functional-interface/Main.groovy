@groovy.transform.CompileStatic
interface A {
    void m(Object x)
    default void call() {}
}

@groovy.transform.CompileStatic
class Main {
    static void f(A x) {
        x()
    }
}
