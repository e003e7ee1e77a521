//> using options -language:experimental.captureChecking
def m(x: => Any) = A(x)
