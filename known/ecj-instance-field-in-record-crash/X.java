class X <T > {
    record A() {
        T f;
    }
}
