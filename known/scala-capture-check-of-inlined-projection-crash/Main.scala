//> using options -language:experimental.captureChecking
class A(val q: A) { def m() = 0 }
inline def f() = A(???).q.m()
def a = f()
