@groovy.transform.CompileStatic
class Main {
    static void f(Comparable<Object> x, Object... y) {}
    static void g(String x) {
        Main.f(x)
    }
}
