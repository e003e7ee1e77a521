// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc crashes on valid code with contravariance and a conditional

open class A<in T>

class B : A<A<B>>()

fun f(x: A<B>, y: B) {
    val v: Any? = if (true) x else y
}
