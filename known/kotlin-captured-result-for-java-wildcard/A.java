public final class A<U> {
    public <X> void m(A<? extends X> x) {}
}
