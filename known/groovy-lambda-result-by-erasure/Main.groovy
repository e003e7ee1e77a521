import java.util.function.BiFunction
import java.util.function.Supplier

@groovy.transform.CompileStatic
class Main {
    static void f(Supplier<?> x) {
        Object v = (BiFunction<Object, Object, Supplier<Object>>) ((Object w, Object v2) -> x)
    }
}
