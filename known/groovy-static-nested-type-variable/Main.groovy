import java.util.function.Function

class A {
    @groovy.transform.CompileStatic
    static class B<U> {
        Object m() { return new Function<U, Object>() {
            @Override Object apply(U v) { return "a" }
        } }
    }
}
