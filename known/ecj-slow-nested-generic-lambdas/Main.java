class Main {
    interface Base {}
    static class A implements Base {}
    interface Source<T> { T get(); }
    interface Fun<T, R> { R apply(T value); }
    static <R> R supply(Source<R> f) { return f.get(); }
    static A plainly(Fun<A, A> f) { return null; }

    static void test(A x, boolean c) {
        var result = supply(() -> plainly((v17) -> supply(() -> plainly((v15) -> supply(() -> plainly((v13) -> supply(() -> plainly((v11) -> supply(() -> plainly((v9) -> supply(() -> plainly((v7) -> supply(() -> plainly((v5) -> supply(() -> plainly((v3) -> supply(() -> plainly((v1) -> x))))))))))))))))));
    }
}
