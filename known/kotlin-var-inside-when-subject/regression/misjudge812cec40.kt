// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with inheritance

sealed interface A

class B : A

fun f(x: Any?): A = null as A

fun g() {
    val v: Any? = when (val w = f(fun Any?.(): Any? {
        var w2: Any? = "a"
        return "a"
    })) {
        is B -> "a"
    }
}
