//> using options -language:experimental.captureChecking
class A[T]
def f(x: (Any, A[Any => Any]) => Any*) = ???
def g = f((Any, a: A[Any => Any]) => 0, (b, c) => 0)
