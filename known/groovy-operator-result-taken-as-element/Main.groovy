@groovy.transform.CompileStatic
enum A {
    ONE, TWO;
    public <X> X[] m(X[] x) { return x }
    public <X> X multiply(X x) { return x }
}

@groovy.transform.CompileStatic
class Main {
    static void f() {
        Number[] v = A.TWO.<Number>m(A.TWO * (new Number[] {}))
    }
    static void start() {
        Main.f()
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
