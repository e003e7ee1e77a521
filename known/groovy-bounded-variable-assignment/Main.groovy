class A<T> {}

@groovy.transform.CompileStatic
class Main {
    static <X extends A<Object>> void f(X x) {
        A<Object> v = x
    }
}
