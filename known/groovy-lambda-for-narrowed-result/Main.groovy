interface A {
    Object m()
}

@groovy.transform.CompileStatic
interface B extends A {
    void n()
    @Override default B m() { return () -> {} }
}
