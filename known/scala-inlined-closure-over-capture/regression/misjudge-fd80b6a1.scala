// scalac rejects valid code with a lambda and an inline method

def f(x: Any): Unit = {}

inline def g[X](x: Array[X]): Unit = {
    f((((v: Any) => x): ((Any) => Array[X])))
}

def h(): Unit = {
    g(null.asInstanceOf[Array[?]])
}
