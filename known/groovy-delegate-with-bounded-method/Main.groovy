interface A<T> {
    public <X extends T> void m(X x)
}

@groovy.transform.CompileStatic
final class B implements A<Object> {
    @Delegate final A<Object> p
    B(A<Object> p) { this.p = p }
}
