@groovy.transform.CompileStatic
trait A<T> {
    void m(T x) {}
}

class B<T> implements A<Closure<? extends T>> {}

@groovy.transform.CompileStatic
class Main {
    static void start() {
        new B<Object>()
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
