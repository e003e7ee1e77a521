@groovy.transform.CompileStatic
class Client {
    static void f(A<Object> x) {
        Object v = x.p
    }
}
