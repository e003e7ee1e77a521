// scalac crashes on valid code with an F-bound and a bounded type parameter

final case class A[T <: Comparable[T]](val p: T)

def f(x: Any): Unit = {
    val v: Any = x match {
        case A(v2) => v2
        case _ => "a"
    }
}
