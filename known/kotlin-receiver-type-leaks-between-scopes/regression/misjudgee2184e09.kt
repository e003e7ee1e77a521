// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and nested type arguments

interface A<T> {
    fun m(x: T)
    fun n()
}

fun f(x: A<Any?.() -> Unit>, y: A<(Any?) -> Unit>) {
    x.n()
    y.m { v: Any? -> }
}
