interface A {
    Object m(Object x)
}

@groovy.transform.CompileStatic
class Main {
    static void f(Closure<Object> x) {
        A v = (Object w) -> "a"
        Object v2 = v
        v2 = x
        v2.call()
    }
}
