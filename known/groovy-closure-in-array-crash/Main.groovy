@groovy.transform.CompileStatic
class A {
    final String p
    final Object q
    A(String p, Object q) {
        this.p = p
        this.q = q
    }
}

interface B {
    Object m(Object x)
}

@groovy.transform.CompileStatic
class Main {
    static void f(Object x) {
        new A(x, new B[] {{ v -> "a" }})
    }
}
