fun f(x: (Any?.() -> Unit)?) {
    val v: Any? = orElse<(Any?.() -> Unit)?>(x, ({}))
}

fun <T> orElse(value: T, other: T & Any): T & Any = value ?: other
