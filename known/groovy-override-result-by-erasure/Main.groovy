interface A<T> {
    T m()
}

@groovy.transform.CompileStatic
class B<T> implements A<T> {
    @Override Object m() { return "a" }
}
