class A {
    def m(x: Any, y: Any): Unit = {}
}

class B[+U <: B[U]] extends A

def f(x: Any): Unit = {
    val v: Any = x match {
        case w: B[?] => w.m(x)
        case _ => "a"
    }
}
