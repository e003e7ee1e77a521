//> using options -Ycheck:all
def f(b: Any*) = 0
def g(a: Array[?]) = f(a*)
