@groovy.transform.CompileStatic
class A<T, U> {
    public <X> X m(A<X, U> x) { return (X) null }
    void n() {}
}

@groovy.transform.CompileStatic
class Main {
    static <X> void f(A<Object, A<Object, X>> x, A<A<Object, X>, A<Object, X>> y) {
        x.m(y).n()
    }
}
