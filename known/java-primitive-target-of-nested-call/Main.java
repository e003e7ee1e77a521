class A<T> {}

class B {
    public void m(A<A<? extends Long>[]> x) {
        long v = Main.g(Main.f(x));
    }
}

class Main {
    static <X> X f(A<X[]> x) { return (X) null; }
    static <X> X g(A<? extends X> x) { return (X) null; }
}
