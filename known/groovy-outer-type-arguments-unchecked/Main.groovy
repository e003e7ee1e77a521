class A<T> {
    @groovy.transform.CompileStatic
    final class B {}
}

@groovy.transform.CompileStatic
class Main {
    static A<Object>.B f(A<?>.B x) { return x }
}
