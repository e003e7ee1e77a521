//> using options -Ycheck:all
type M = [X] =>> X
def f[F[_], X](x: F[X]) = x
val v = f(??? : M[Int])
