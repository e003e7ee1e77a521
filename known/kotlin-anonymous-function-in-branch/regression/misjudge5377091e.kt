// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and a type test

fun f(x: Any?, y: () -> Any?) {
    val v: Any? = if (x is String) y else (fun(v2: String, w2: Any?): Any? = "a")
}
