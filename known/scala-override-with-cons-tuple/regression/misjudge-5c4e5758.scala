// scalac rejects valid code with tuples and an override

trait A[T] {
    def m(x: (B[T], Any)): Unit
}

class B[T] extends A[Any] {
    override def m(x: (B[Any] *: Any *: EmptyTuple)): Unit = {}
}
