interface A<T> {
    void m(String x, T y)
}

interface B extends A<String> {
    @Override void m(String x, String y)
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = new B() {}
    }
}
