@groovy.transform.CompileStatic
class A<U> {
    final U p
    A(U p) { this.p = p }
}

@groovy.transform.CompileStatic
class B extends A<B> {
    B() { super((B) null) }
    void m(B x) {
        B v = true ? x : Main.f(p)
    }
}

@groovy.transform.CompileStatic
class Main {
    static <X> X f(X x) { return x }
}
