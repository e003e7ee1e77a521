@groovy.transform.CompileStatic
class Main {
    static void f(String x) {
        Main.f(true ? null : null)
    }
}
