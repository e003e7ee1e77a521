// scalac crashes on valid code with a type test and a bounded type parameter

sealed trait A

class B[T]

class C[T <: B[U], U <: B[T]](val p: T) extends A

def f(x: Any): Unit = {
    val v: Any = x match {
        case w: A => "a"
        case _ => "a"
    }
}
