class A<U> {}

@groovy.transform.CompileStatic
class Main {
    static void f(A<String> x) {}
    static void g(A<String> x) {
        Main.f(true ? x : new A<>())
    }
}
