import java.util.function.Function;

class A<T, U extends Function<? super T, Object>> {
    public void m(B<? super U> x) {
        Object v = (B<U>) x;
    }
}

class B<T> {}
