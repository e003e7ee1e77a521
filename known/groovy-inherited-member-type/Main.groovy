interface A<U> {
    U m()
}

interface B<T, V> extends A<T> {}

@groovy.transform.CompileStatic
class C<V extends B<V, Object>> {
    V n(V x) { return x.m() }
}
