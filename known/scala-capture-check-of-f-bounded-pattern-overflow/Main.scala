//> using options -language:experimental.captureChecking
class A[+T <: A[T]]
def f = ??? match
    case w: A[?] =>
