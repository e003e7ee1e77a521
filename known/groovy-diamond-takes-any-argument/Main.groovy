@groovy.transform.CompileStatic
class A<T, U> {
    final U p
    A(U p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f(Object x) {
        A<Object, A<Object, Object>> v = new A<>(x)
    }
}
