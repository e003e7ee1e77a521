// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc crashes on valid code with a lambda and a wildcard

fun <X> f(x: X, y: Array<out X?>) {}

fun g(x: Array<out ((Any?) -> Any?)?>) {
    f<(Any?) -> Any?>({ v: Any? -> "a" }, x)
}
