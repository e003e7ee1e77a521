// scalac rejects valid code with inferred method type arguments and an F-bound

class A[-T]

class B extends A[A[A[Any]]]

def f(x: B): Unit = {
    val v: B = g(g(x))
}

def g[X <: A[X]](x: X): X = x
