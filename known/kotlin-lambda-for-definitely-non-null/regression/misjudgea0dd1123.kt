// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with definitely-non-null and a lambda

fun f(x: (Any?.() -> Unit)?) {
    val v: Any? = orElse<(Any?.() -> Unit)?>(x, ({}))
}

fun <T> orElse(value: T, other: T & Any): T & Any = value ?: other
