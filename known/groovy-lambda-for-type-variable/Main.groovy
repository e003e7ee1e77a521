import java.util.function.Function

@groovy.transform.CompileStatic
class A<U> {
    final U p
    A(U p) { this.p = p }
    void m() {}
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        new A<Function<A<Object>, Object>>((v) -> {
            v.m()
            return "a"
        })
    }
}
