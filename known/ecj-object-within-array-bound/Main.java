class A<T> {
    public <X extends T> void m() {}
}

class Main {
    static void f(A<Object[]> x) {
        x.<Object>m();
    }
}
