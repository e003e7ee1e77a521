// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc crashes on valid code with a wildcard and an unbounded wildcard

class A<U> {
    fun m(): A<out U> = null as A<U>
}

enum class B {
    ONE, TWO;
}

fun f(x: A<*>, y: B) {
    val v: Any? = when (y) {
        B.TWO -> x.m()
        else -> x.m()
    }
}
