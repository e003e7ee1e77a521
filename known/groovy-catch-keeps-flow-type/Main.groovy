class A {}

@groovy.transform.CompileStatic
class Main {
    static void f(A x) {
        Object v = "a"
        v = x
        try {
            v = (Object) null
        } catch (RuntimeException ex1) {
            A w = v
        }
    }
}
