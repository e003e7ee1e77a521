class A<T extends Comparable<String>> {}

@groovy.transform.CompileStatic
class Main {
    static void f(A<Comparable<Object>> x) {}
}
