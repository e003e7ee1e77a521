// scalac rejects valid code with inferred method type arguments and nested type arguments

def f(x: Any): Unit = {}

inline def g[X](x: Array[X]): Unit = {
    f((((v: Any) => x): ((Any) => Array[X])))
}

def h(): Unit = {
    g(null.asInstanceOf[Array[?]])
}
