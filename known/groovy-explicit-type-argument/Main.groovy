@groovy.transform.CompileStatic
class Main {
    static <X> void f(X x, X y) {}
    static <X> void g(X x) {
        Main.<Object>f(2, x)
    }
}
