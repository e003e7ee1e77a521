public final class A<T, U, V> {
    public final V p;
    public A(V p) { this.p = p; }
}
