// scalac rejects valid code with an inline method and inferred method type arguments

trait A {
    def m[Y](): Y
}

inline def f(x: A, y: Any): Any = x.m[Any]()

def g(x: A): Unit = {
    f(y = "a", x = x.m())
}
