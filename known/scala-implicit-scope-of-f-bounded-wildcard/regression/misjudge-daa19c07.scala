// scalac crashes on invalid code (arity) with an F-bound and covariance

class A {
    def m(x: Any, y: Any): Unit = {}
}

class B[+U <: B[U]] extends A

def f(x: Any): Unit = {
    val v: Any = x match {
        case w: B[?] => w.m(x) // error
        case _ => "a"
    }
}
