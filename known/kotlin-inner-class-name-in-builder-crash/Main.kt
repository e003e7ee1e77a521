class A<X> { inner class I; }
fun <X> a(b: A<X>.() -> Y)
= a { I }
