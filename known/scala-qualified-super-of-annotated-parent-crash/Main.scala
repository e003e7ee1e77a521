trait P { def m() = ??? }
trait Q extends P @a { super[P].m() }
class a extends annotation.StaticAnnotation
