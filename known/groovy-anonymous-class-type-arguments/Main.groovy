import java.util.function.Supplier

@groovy.transform.CompileStatic
class Main {
    static Supplier<Object> f() { return new Supplier<String>() {
        @Override String get() { return "a" }
    } }
}
