@groovy.transform.CompileStatic
class A<T> {
    final T p
    A(T p) { this.p = p }
    T multiply(Object x) { return (T) null }
}

@groovy.transform.CompileStatic
class B {
    final String q
    B(String q) { this.q = q }
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        new B(new A<>("a") * "a")
    }
}
