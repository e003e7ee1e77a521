import java.util.function.Function

@groovy.transform.CompileStatic
class A {
    void m(Function<A[], Object> x, A y) {
        Main.<A>f(x, y, "a", Main.f((v) -> "a", this))
    }
}

@groovy.transform.CompileStatic
class Main {
    static <X> Object f(Function<X[], Object> x, X y, Object... z) { return "a" }
}
