public class Fluent<T, Self extends Fluent<T, Self>> {
    public T item;
    @SuppressWarnings("unchecked") public Self put(T value) { item = value; return (Self) this; }
    public static final class Simple<T> extends Fluent<T, Simple<T>> {}
    public static <T> Fluent<T, ? extends Fluent<T, ?>> start() { return new Simple<T>(); }
}
