@groovy.transform.CompileStatic
class A<T> {
    public <X extends T> void m(X x) {}
}

@groovy.transform.CompileStatic
class B extends A<String> {
    @Override protected <X extends String> void m(X x) {}
}
