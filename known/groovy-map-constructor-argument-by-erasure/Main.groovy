@groovy.transform.CompileStatic
class A<T> {
    A<Object> p = (A<Object>) null
}

@groovy.transform.CompileStatic
class Main {
    static void f(A<String> x) {
        new A<Object>(p: x)
    }
}
