class A<P> {
    public double m(Double[] x) { return Main.g(x, Main.f(2.5)); }
}

class Main {
    static <Y> A<? extends Y> f(Y x) { return (A<Y>) null; }
    static <X> X g(X[] x, A<? extends X> y) { return (X) null; }
}
