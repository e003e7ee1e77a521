class A<T>(val p: Comparable<T>, val q: T)

fun f(x: Comparable<(() -> Any?)?>) {
    g(A(x, fun(): Any? = false))
}

fun g(x: A<() -> Any?>) {}
