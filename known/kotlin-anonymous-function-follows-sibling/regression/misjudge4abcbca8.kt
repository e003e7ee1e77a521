// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with inferred constructor type arguments and a generic class

open class A<U>(val p: U, val q: U)

fun f(x: A<Any?>, y: () -> Unit) {
    val v: Any? = object : A<A<Any?>>(x, A(y, fun(w: () -> Unit): Any? = 3L)) {}
}
