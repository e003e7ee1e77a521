//> using options -language:experimental.captureChecking
class A extends caps.SharedCapability
def f(a: A)() = ??? match { case y: (() ->{a} IArray[Int]^) => y }
val v = f(A())()
