import java.util.function.Function

@groovy.transform.CompileStatic
class A<U> {
    final U p
    A(U p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        new A<Function<Object, String>>((String v) -> "a")
    }
}
