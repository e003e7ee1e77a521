// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with inferred constructor type arguments and inferred method type arguments

open class A<T : A<T>>(val p: T)

class B<T>(val q: T) : A<B<T>>(null as B<T>)

fun f(x: Any?) {
    A(g(B(x)))
}

fun <X> g(x: X): X = x
