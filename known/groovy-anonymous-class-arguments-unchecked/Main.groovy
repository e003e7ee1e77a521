class A {}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = new A(1) {}
    }
}
