class A {
    X v = new B();
}
record B(T a, int... a) {
    B {}
}
