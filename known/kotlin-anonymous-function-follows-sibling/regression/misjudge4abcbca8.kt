// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and an anonymous class

open class A<U>(val p: U, val q: U)

fun f(x: A<Any?>, y: () -> Unit) {
    val v: Any? = object : A<A<Any?>>(x, A(y, fun(w: () -> Unit): Any? = 3L)) {}
}
