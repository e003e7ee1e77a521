import java.util.function.Function;

class A<T, U extends Function<Object, T>> {
    public void m(A<Object, U> x) {}
}
