interface A {
    void m()
    @groovy.transform.CompileStatic
    static class B<T> {
        void n() {
            Object v = new A() {
                @Override void m() {
                    Object w = (T) null
                }
            }
        }
    }
}
