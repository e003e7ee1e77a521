// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and a wildcard

fun interface A<T, U : T> {
    fun m(x: A<(T, Any?) -> Unit, out (Any?, Any?) -> Unit>?): Any?
}

fun f() {
    val v: Any? = A<String, String> { w: A<(String, Any?) -> Unit, out (Any?, Any?) -> Unit>? -> "a" }
}
