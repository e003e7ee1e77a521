class A<U, V extends String> {}

@groovy.transform.CompileStatic
class Main {
    static <X> void f(Map<A<X, ?>, String> x) {
        Map<A<X, ?>, String> v = x
        Map<A<X, ?>, String> w = v
    }
}
