// scalac rejects valid code

object A

def f(x: Array[A.type]): Unit = {
    for (v: A.type <- x) {}
}
