@groovy.transform.CompileStatic
class A {
    Object m(int x) { return (Comparable<?>) x }
}
