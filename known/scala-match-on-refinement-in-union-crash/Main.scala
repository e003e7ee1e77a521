type M = [X] =>> { type E; def g(y: E): Any } | 0
def f(x: M[Any]) = x match { case _ => }
