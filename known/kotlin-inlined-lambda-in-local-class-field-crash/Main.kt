context(c: Long) inline fun <X> X.h(a: X, y: () -> X) = y()
inline fun g(crossinline y: () -> Any) = context(1L) { 0.h(0, y) }
fun b(x: suspend () -> Unit) { class A { val d = g { { x } } } }
