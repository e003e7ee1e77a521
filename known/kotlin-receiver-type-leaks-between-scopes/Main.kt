interface A<T> {
    fun m(x: T)
    fun n()
}

fun f(x: A<Any?.() -> Unit>, y: A<(Any?) -> Unit>) {
    x.n()
    y.m { v: Any? -> }
}
