import java.util.function.Function

@groovy.transform.CompileStatic
abstract class A<T extends Comparable<T>, U> {
    final Function<T, Closure<U>> p
    A(Function<T, Closure<U>> p) { this.p = p }
    abstract void m(U x)
}

@groovy.transform.CompileStatic
class Main {
    static void start() {
        (new A<>((Function<String, Closure<Object>>) null) {
            @Override void m(Object v) {}
        }).m(0)
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
