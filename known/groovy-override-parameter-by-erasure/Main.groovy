interface A {
    void m(Comparable<Object>[] x)
}

@groovy.transform.CompileStatic
class B implements A {
    @Override void m(Comparable<String>[] x) {}
}
