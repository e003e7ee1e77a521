class Main {
    interface Base {}
    static class A implements Base {}
    static void perform(Runnable action) {}

    static void test(A x, Object o, boolean c) {
    class C5 { void m() {
    perform(() -> {
    class C3 { void m() {
    perform(() -> {
    class C1 { void m() {
    x.hashCode();
    } }
    });
    } }
    });
    } }
    }
}
