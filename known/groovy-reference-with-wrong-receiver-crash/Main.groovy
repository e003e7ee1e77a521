@groovy.transform.CompileStatic
class B {
    {
        C.<Iterator, Iterator>a List::iterator
    }
}
class C {
    static <A, R> a(java.util.function.Function<A, R> e) {}
}
