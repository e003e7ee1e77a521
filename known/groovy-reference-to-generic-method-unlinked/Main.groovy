interface A {
    String m(String x)
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        A v = Main::g
    }
    static <W> W g(W x) { return x }
    static void start() {
        Main.f()
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
