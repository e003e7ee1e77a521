// scalac rejects valid code with inferred method type arguments and a generic method

object A

def f[X](x: X): A.type | X = null.asInstanceOf[A.type]

def f[X](): X = {
    val v: A.type = f(null.asInstanceOf[A.type])
    null.asInstanceOf[X]
}
