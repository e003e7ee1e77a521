@groovy.transform.CompileStatic
class A<U> {
    final U p
    A(U p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static <T, V extends T> void f(V x) {
        new A<T>(x)
    }
}
