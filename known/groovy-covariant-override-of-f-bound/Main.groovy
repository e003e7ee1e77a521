interface A<T extends A<T>> {
    Object m(T x)
}

@groovy.transform.CompileStatic
class B implements A<B> {
    @Override Object m(B x) { return "a" }
    void n(D x) {}
}

class C extends B {}

@groovy.transform.CompileStatic
class D extends B {
    @Override D m(B x) { return (D) null }
}

@groovy.transform.CompileStatic
class Main {
    static void f(C x, D y) {
        x.n(y.m(x))
    }
}
