interface A {
    Object m()
}

@groovy.transform.CompileStatic
class B implements A {
    @Override protected String m() { return "a" }
}
