// scalac crashes on valid code with an unbounded wildcard and a type test

final case class A[T <: Comparable[T]](val p: T)

def f(x: Any): Unit = {
    val v: Any = x match {
        case A(v2) => v2
        case _ => "a"
    }
}
