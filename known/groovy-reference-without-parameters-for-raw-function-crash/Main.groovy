@groovy.transform.CompileStatic
class A {
    def v = (java.util.function.Function) A::g
    static g() {}
}
