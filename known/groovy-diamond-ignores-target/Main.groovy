@groovy.transform.CompileStatic
class A<T> {
    final Object p
    A(Object p) { this.p = p }
}

@groovy.transform.CompileStatic
class B<T> {
    final T q
    B(T q) { this.q = q }
}

@groovy.transform.CompileStatic
class Main {
    static <T> void f() {
        B<A<Object>> v = new B<>(new A<>("a"))
    }
}
