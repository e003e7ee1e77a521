trait O { trait I { ??? } }
object P extends O
extension (o: O) inline def f() = { class L extends ({ type B = o.I })#B }
val a = P.f()
