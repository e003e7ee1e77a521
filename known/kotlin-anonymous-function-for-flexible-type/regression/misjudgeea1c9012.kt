// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with inferred method type arguments and explicit type arguments

import java.util.concurrent.ConcurrentSkipListMap

fun f(x: () -> String) {
    ConcurrentSkipListMap(ConcurrentSkipListMap<(Any?) -> String, String>()).getOrPut(fun(v: Any?): String = "a", x)
}
