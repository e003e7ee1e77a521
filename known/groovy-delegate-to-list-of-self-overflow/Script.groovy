@groovy.transform.CompileStatic
class A {
    @Delegate List<A>
    A() { c }
}
