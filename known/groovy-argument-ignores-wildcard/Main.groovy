@groovy.transform.CompileStatic
class A<T> {
    final T p
    A(T p) { this.p = p }
}

class B<T> {}

@groovy.transform.CompileStatic
class Main {
    static void f(B<?> x) {
        new A<B<Object>>(x)
    }
}
