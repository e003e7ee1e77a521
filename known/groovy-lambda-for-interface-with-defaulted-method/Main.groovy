interface A {
    void m(B x)
}

@groovy.transform.CompileStatic
interface B extends A {
    Object n()
    @Override default void m(B x) {}
}

@groovy.transform.CompileStatic
class C<T, U extends A> {
    C() {}
    C(U x) { this() }
}

@groovy.transform.CompileStatic
class Main {
    static void g() {
        new C<Object, B>(() -> "a")
    }
}
