// scalac rejects valid code with a lambda and an unbounded wildcard

trait A[+T, U <: T] {
    def m(x: (Any, A[T, U]) => Any): Any
}

def f(x: Any): Unit = {
    val v: Any = x match {
        case w: A[?, ?] => w.m((v2, w2) => "a")
        case _ => "a"
    }
}
