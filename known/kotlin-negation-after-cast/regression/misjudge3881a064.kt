// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with an operator

fun f() {
    val v: (String) -> Boolean = { w: String ->
        val v2: Any? = null as String
        !(null as Boolean)
    }
}
