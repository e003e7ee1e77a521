@groovy.transform.CompileStatic
class A<T, U> {
    final T p
    A(T p) { this.p = p }
    Object m(U x) { return new A<U, T>(x) {} }
}

@groovy.transform.CompileStatic
class Main {
    static void start() {
        new A<Object, Object>("a").m(0L)
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
