open class A<in T>

class B : A<A<B>>()

fun f(x: A<B>, y: B) {
    val v: Any? = if (true) x else y
}
