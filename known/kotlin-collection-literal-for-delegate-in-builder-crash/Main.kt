//> using options -Xcollection-literals
class A<X> { fun getValue(): X; }
fun <X > c(b: A<X>.() -> Any)
= c { var v by this; v = [0] }
