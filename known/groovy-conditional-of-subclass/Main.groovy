class A<T> {}

class B<T, V> extends A<V> {}

@groovy.transform.CompileStatic
class Main {
    static <X> void f(A<X> x, B<X, Object> y) {}
    static <V> void g(A<V> x, B<Object, V> y, B<V, Object> z) {
        Main.<V>f(true ? x : y, z)
    }
}
