import java.util.function.BiFunction

@groovy.transform.CompileStatic
trait A<T> {
    T m() { return (T) null }
}

@groovy.transform.CompileStatic
class Main {
    static <X> void f() {
        A<BiFunction<X, Object, Object>> v = (new A<A<BiFunction<X, Object, Object>>>() {}).m()
    }
}
