import java.util.concurrent.ConcurrentSkipListMap

fun f(x: () -> String) {
    ConcurrentSkipListMap(ConcurrentSkipListMap<(Any?) -> String, String>()).getOrPut(fun(v: Any?): String = "a", x)
}
