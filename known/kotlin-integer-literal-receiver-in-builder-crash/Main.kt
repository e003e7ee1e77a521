class A<X> { fun a(x: X); fun c(): X; }
fun <X : Comparable<X>> d(b: A<X>.() -> Any)
= d { a(1) (c.e) }
