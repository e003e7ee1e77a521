//> using options -Ycheck:all
extension (a: { type A })
    def b(): C { type B = a.A } match {
        case D[item] => item
} = ???
def c: Any = ???.b()
trait C { type B }
type D[I] = C { type B = I }
