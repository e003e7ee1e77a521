inline def a() = new {
object P extends O
    { def f = new I }
trait O { class I(g: Any) { def this() = this(???) } }
}
val b = a()
