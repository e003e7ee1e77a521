// scalac rejects valid code with an array

object A

def f(x: Array[A.type]): Unit = {
    for (v: A.type <- x) {}
}
