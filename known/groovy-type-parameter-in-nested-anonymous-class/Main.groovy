interface A {
    Object m()
    public <X> Object n()
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = new A() {
            @Override Object m() { return "a" }
            @Override <X1> Object n() { return new A() {
                @Override Object m() { return (X1) null }
                @Override <X> Object n() { return "a" }
            } }
        }
    }
}
