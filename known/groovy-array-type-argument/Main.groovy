@groovy.transform.CompileStatic
class A<T> {
    final T[] p
    A(T[] p) { this.p = p }
}

@groovy.transform.CompileStatic
class Main {
    static void f(String[][] x) {
        new A<String[]>(x)
    }
}
