//> using options -Ycheck:all
class C(a: Any) { def this() = this{
@annotation.static inline def f(inline a: Any) = ???
} }
