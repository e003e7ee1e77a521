// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lower-bounded wildcard and contravariance

open class A<in T>

class B<T, in U> : A<Comparable<T>>()

fun <X> f(x: B<String, B<in X, Any?>>) {}

fun g(x: B<String, A<Comparable<Any?>>>) {
    f<String>(x)
}
