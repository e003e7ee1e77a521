class A<T> {
    class B {}
    static class C {
            C() {
                B b;
                super();
            }
        }
}
