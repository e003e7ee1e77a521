// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code

fun f(x: Any?, y: () -> Any?) {
    val v: Any? = if (x is String) y else (fun(v2: String, w2: Any?): Any? = "a")
}
