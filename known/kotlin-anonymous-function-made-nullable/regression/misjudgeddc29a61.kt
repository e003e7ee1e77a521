// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with inferred constructor type arguments and nested type arguments

class A<T>(val p: Comparable<T>, val q: T)

fun f(x: Comparable<(() -> Any?)?>) {
    g(A(x, fun(): Any? = false))
}

fun g(x: A<() -> Any?>) {}
