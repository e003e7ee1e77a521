type V[X] = X match { case Int => Any }
abstract class R { def f[X <: V[X]]: Any }
