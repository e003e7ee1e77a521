open class A<T : A<T>>(val p: T)

class B<T>(val q: T) : A<B<T>>(null as B<T>)

fun f(x: Any?) {
    A(g(B(x)))
}

fun <X> g(x: X): X = x
