import java.util.function.LongUnaryOperator

@groovy.transform.CompileStatic
class Main {
    static void f(Integer x) {
        Object v = (LongUnaryOperator) ((long w) -> x)
    }
}
