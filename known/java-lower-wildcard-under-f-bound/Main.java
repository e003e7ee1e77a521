import java.util.function.Function;

class A<U> {}

class B<T extends A<Function<Object, T>>, V extends T> {
    public void m(B<T, ? super V> x) {}
}
