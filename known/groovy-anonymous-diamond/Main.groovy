class A<T> {}

@groovy.transform.CompileStatic
class Main {
    static Object f(A<String> x) { return "a" }
    static void g() {
        Object v = Main.f(new A<>() {})
    }
}
