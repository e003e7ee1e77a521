//> using options -Ycheck:all
def take[T](value: T) = ???
val v = take(new PolyFunction { def apply()() = 0 })
