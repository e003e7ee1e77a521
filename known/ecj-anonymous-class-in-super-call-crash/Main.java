interface A {
    Object m();
}

class B {
    final A p;
    B(A p) { this.p = p; }
    final class C extends B {
        C() { super(() -> new A() {
            @Override public Object m() { return "a"; }
        }); }
    }
}
