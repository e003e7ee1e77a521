// scalac rejects valid code with overloads and explicit type arguments

def f[X, Y](x: String, y: Y): Unit = {}

def f[X, Y](x: Any, y: Y): Unit = {}

def h(x: (Any) => Any, y: Any): Unit = {
    f[Any, (Any) => Any](y = x, x = y)
}
