suspend fun a() = 0
class N(b: Any)
suspend fun f() { N(try {} catch (e: Error) { a() } finally { TODO() }) }
