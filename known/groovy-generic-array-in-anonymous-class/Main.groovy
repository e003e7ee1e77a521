import java.util.function.Function

class A {
    @groovy.transform.CompileStatic
    static class B<T> {
        Object m(T[] x) { return new Function<Object, Object>() {
            @Override T[] apply(Object v) { return x }
        } }
    }
}
