inline fun g(b: () -> Any) = b()
fun f(): Any {
    for (i in listOf(0)) { var w: Any; try { try { g { continue } } finally { continue } } finally {} }
    return 0 }
