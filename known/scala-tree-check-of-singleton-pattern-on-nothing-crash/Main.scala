//> using options -Ycheck:all
def f(x: Array[?]) = for case _: x.type <- List() yield 0
