@groovy.transform.CompileStatic
class A {
    final Object p = new Memo().<Object>pass(true)
}

@groovy.transform.CompileStatic
class Main {
    static void start() {
        new A()
    }
}

@groovy.transform.CompileStatic
class Memo {
    @groovy.transform.Memoized
    public <T> T pass(T value) { value }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
