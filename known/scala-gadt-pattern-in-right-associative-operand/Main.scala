def f(): Unit = {
    val v: Any = (((({
        def widen_2[Own](proof: Below[Own, String], value: Own): String = proof match { case _: Below.Refl[t] => value }
        widen_2[String](Below.Refl(), "a")
    }): Any) +|: new Stacked[Any](Nil)).all.head: Any)
}

class Stacked[T](val all: List[T])
extension [T](value: T) def +|:(stacked: Stacked[T]): Stacked[T] = new Stacked(value :: stacked.all)

enum Below[-A, +B] {
    case Refl[C]() extends Below[C, C]
}
