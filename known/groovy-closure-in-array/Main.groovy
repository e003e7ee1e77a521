interface A {
    void m(Object x)
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = new A[] {{ w ->
            Object v2 = "a"
        }}
    }
}
