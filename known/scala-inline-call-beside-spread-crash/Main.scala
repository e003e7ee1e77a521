//> using options -language:experimental.multiSpreads
def f(a: Int*) = Array(1 *: EmptyTuple, a*)
