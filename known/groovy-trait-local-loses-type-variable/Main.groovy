import java.util.function.Function

@groovy.transform.CompileStatic
trait A<T> {
    void m(Function<Comparable<T>, T> x) {
        Function<Comparable<T>, T> v = x
        Function<Comparable<T>, T> w = v
    }
}
