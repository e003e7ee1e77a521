//> using options -language:experimental.captureChecking
class A
inline def a = List{ class L(y: A) { def g = y match { case y: (() -> Any => Any) => y } }; L(???).g }
val b = a
