class A { val v = g(0, lazy { b }::value) }
var <T> Int.b: T
fun <X> g(a: X, y: () -> X)
