import java.util.function.BiFunction

@groovy.transform.CompileStatic
trait A {
    abstract void m()
    void n(BiFunction<Object, Object, Object> x, Object y) {}
    void n(Object x) {
        Object v = (Comparator<Integer>) ((Integer w, Integer v2) -> {
            n((Object w2, Object v3) -> "a", "a")
            return 0
        })
    }
}
