@groovy.transform.CompileStatic
class A {
    void m(Object x, Object[][] y) {}
    void m(Object x, Object y, Long[] z) {}
}

@groovy.transform.CompileStatic
class Main {
    static void f(A x, Object[] y, Long[] z) {
        x.m("a", y, z)
    }
}
