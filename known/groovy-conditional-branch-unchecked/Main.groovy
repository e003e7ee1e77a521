import java.util.function.Supplier

class A<U> {}

@groovy.transform.CompileStatic
class Main {
    static void f(Supplier<A<Object>> x, Supplier<A<?>> y) {
        Supplier<A<?>> v = true ? x : y
    }
}
