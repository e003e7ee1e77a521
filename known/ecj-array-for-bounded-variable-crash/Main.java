import java.util.concurrent.ConcurrentHashMap;

class A<T> {
    final T p;
    A(T p) { this.p = p; }
    public <X extends T> void m(ConcurrentHashMap<X, Object> x, X[] y) {
        x.searchEntries(0L, (v) -> new A<>(y));
    }
}
