interface A<U> {
    void m(U x)
}

interface B<U> extends A<B<U>> {}

@groovy.transform.CompileStatic
class Main {
    static void f(B<Object> x, B<?> y) {
        y.m(x)
    }
}
