class A {
    void f() {
        Object v = !(null instanceof Object a);
    }
}
