import java.util.function.BiFunction
import java.util.function.Function

@groovy.transform.CompileStatic
class A {
    Function<Object, BiFunction<?, Object, Object>> m() { return true ? ((Function<Object, BiFunction<?, Object, ?>>) null) : ((Function<Object, BiFunction<?, Object, Object>>) null) }
}
