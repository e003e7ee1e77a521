// scalac crashes on valid code with a bounded type parameter and inheritance

sealed trait A

class B[T]

class C[T <: B[U], U <: B[T]](val p: T) extends A

def f(x: Any): Unit = {
    val v: Any = x match {
        case w: A => "a"
        case _ => "a"
    }
}
