interface A {
    Object m()
}

@groovy.transform.CompileStatic
interface B extends A {
    @Override default String m() { return "a" }
}

@groovy.transform.CompileStatic
class Main {
    static void start() {
        ((A) (new B() {})).m()
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
