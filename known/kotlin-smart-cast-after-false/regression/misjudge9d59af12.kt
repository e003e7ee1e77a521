// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with smart-casts

fun f() {
    val v: Any? = run<String> {
        val x1n: Any? = listOf<Any?>(run<String> { "a" })[0]
        val joined_1: String = if (false && !(x1n !is String)) x1n else "a"
        joined_1
    }
}
