interface A<T extends Comparable<String>> {
    Object m(T x)
}

@groovy.transform.CompileStatic
class B {
    final Object p
    B(Object p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = (A<String>) (B::new)
    }
}
