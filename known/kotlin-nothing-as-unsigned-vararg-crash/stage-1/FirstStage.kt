fun <T> a(vararg b: UInt): T = TODO()
