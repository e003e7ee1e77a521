import java.util.function.Function

@groovy.transform.CompileStatic
class A<T> {
    final Function<T, T> p
    A(Function<T, T> p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        A<String> v = new A<>((w) -> w)
    }
}
