@groovy.transform.CompileStatic
abstract class A<U> {
    abstract void m(A<U[]> x)
}

@groovy.transform.CompileStatic
class B extends A<String> {
    @Override void m(A<String[]> x) {}
}
