@groovy.transform.CompileStatic
class Main {
    static void f() {
        for (Object v in Main.g({ -> "a" })) {
            Object w = true
        }
    }
    static Object[] g(Closure<Object> x) { return (Object[]) null }
}
