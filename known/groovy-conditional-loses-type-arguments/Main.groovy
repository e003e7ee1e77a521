class A<T> {}

@groovy.transform.CompileStatic
class Main {
    static void f(A<Object> x, A<String> y) {
        A<? super String> v = x ?: y
    }
}
