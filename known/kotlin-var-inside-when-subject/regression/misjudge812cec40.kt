// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and a type test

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
