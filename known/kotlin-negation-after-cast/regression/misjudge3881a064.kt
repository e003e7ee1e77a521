// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and an operator

fun f() {
    val v: (String) -> Boolean = { w: String ->
        val v2: Any? = null as String
        !(null as Boolean)
    }
}
