inline fun g(crossinline y: () -> Any) = object { val c = 0; fun d() { y() } }::c
fun a() { g {} }
