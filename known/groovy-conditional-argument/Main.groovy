class A<T> {}

@groovy.transform.CompileStatic
class B {
    final A<String> p
    B(A<String> p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f(A<String> x) {
        new B(false ? x : new A<>())
    }
}
