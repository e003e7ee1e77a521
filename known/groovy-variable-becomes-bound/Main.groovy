@groovy.transform.CompileStatic
class A<T, U> {
    final U p
    A(U p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static <T extends String> void f(A<Object, A<T, A<T, Object>>> x, A<T, A<T, Object>> y) {
        A<T, A<T, Object>> v = false ? x.p : y
    }
}
