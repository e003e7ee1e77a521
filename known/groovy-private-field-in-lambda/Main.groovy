import java.util.function.Supplier

@groovy.transform.CompileStatic
class A {
    private final Object p
    A(Object p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f(A x) {
        Object v = (Supplier<Object>) (() -> x.p)
    }
}
