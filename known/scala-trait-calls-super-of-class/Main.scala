class P { def m() = 1 }
trait Q extends P { super[P].m() }
