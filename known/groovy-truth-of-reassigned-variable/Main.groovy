@groovy.transform.CompileStatic
class Main {
    static void f() {
        Object v = 42L
        v = false
        if (v) {} else {
            Run.show(1, "a")
        }
    }
    static void start() {
        Main.f()
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
    static void show(int label, Object x) { System.out.println("" + label + ": " + (x instanceof Number ? "" + ((Number) x).doubleValue() : x instanceof String || x instanceof Boolean || x == null ? "" + x : "object")); }
}
