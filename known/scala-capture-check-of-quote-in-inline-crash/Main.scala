//> using options -language:experimental.captureChecking
import quoted.*
enum C { case K
inline def a = new {
def f(using Quotes) = '{}
}
}
