import java.util.function.Function

@groovy.transform.CompileStatic
class Main {
    static void start() {
        ((Function<Function<Object, Object>, Object>) ((Function<Object, Object> v) -> "a")).apply((Object w) -> "a")
    }
}

@groovy.transform.CompileStatic
class Run {
    public static void main(String[] args) { Main.start(); }
}
