// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and inferred constructor type arguments

class A<T>(val p: Comparable<T>, val q: T)

fun f(x: Comparable<(() -> Any?)?>) {
    g(A(x, fun(): Any? = false))
}

fun g(x: A<() -> Any?>) {}
