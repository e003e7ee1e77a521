class A<T> {}

@groovy.transform.CompileStatic
class B<T, V> {
    final A<V> p
    B(A<V> p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static <X> void f(A<X> x) {
        Object v = true ? new B<Object, X>(x) : ((B<String, X>) null)
    }
}
