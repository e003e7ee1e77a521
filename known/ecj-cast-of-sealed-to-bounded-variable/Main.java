sealed interface A<T> {}

non-sealed class B<T> implements A<B<T>> {}

interface C {}

class Main {
    static <X extends B<Object> & C> void f(A<B<Object>> x) {
        Object v = (X) x;
    }
}
