class A {
    final Object p;
    A(Object p) { this.p = p; }
}

class B extends A {
    B() { super(((B) null).new C()); }
    final class C {}
}
