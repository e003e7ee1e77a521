// scalac rejects valid code with overloads and a union type

object A

def f[X](x: X): A.type | X = null.asInstanceOf[A.type]

def f[X](): X = {
    val v: A.type = f(null.asInstanceOf[A.type])
    null.asInstanceOf[X]
}
