inline fun g(b: () -> Any) { while (true) try { b() } finally { continue } }
class N(a: Any)
fun f() { for (i in 0..0) g { N(break) } }
