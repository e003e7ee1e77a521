import java.util.function.BiConsumer

@groovy.transform.CompileStatic
abstract class A<T> {
    final T p
    A(T p) { this.p = p }
    abstract BiConsumer<Object, Object> m()
    abstract <X extends T> T n()
}

@groovy.transform.CompileStatic
class B {
    public <X> Object m2(X x, BiConsumer<Object, X> y) { return new A<>(x) {
        @Override BiConsumer<Object, X> m() { return y }
        @Override <X1 extends X> X n() { return x }
    } }
}
