// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc crashes on valid code with a method reference and a lambda

abstract class A<T> {
    abstract fun m(x: A<Any?.() -> T>.B<Any?>)
    inner class B<P>(val q: T.() -> T) {
        fun n(x: A<A<(Any?, Any?) -> P>>, y: A<Any?.() -> A<(Any?, Any?) -> P>>) {
            x.m(y.B({ (::f) }))
        }
    }
}

fun <P, X> f(x: Any?): A<(X, Any?) -> P> = null as A<(X, Any?) -> P>
