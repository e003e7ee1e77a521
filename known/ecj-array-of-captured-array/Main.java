class Main {
    static <X> X[] f(Class<X> x) { return (X[]) null; }
    static void g(Class<? extends Object[]> x) {
        Object[][] v = Main.f(x);
    }
}
