open class A<U>(val p: U, val q: U)

fun f(x: A<Any?>, y: () -> Unit) {
    val v: Any? = object : A<A<Any?>>(x, A(y, fun(w: () -> Unit): Any? = 3L)) {}
}
