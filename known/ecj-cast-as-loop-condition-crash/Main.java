interface A {
    void m(Object x);
}

class B {
    final A p;
    B(A p) { this.p = p; }
}

class Main {
    static void f() {
        new B((v) -> {
            while ((Boolean) null) {}
        });
    }
}
