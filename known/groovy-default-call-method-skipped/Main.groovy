import java.util.function.Function

@groovy.transform.CompileStatic
interface A {
    Object m()
    default Double call() { return 0.5d }
}

@groovy.transform.CompileStatic
class Main {
    static void start() {
        Double v = ((A) (() -> ((Function<Object, Object>) ((Object w) -> "a")))).call()
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
