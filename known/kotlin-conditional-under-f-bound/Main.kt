open class A<T : A<T>>(val p: T)

class B<T>(val q: T) : A<B<T>>(null as B<T>)

fun f(x: Any?) {
    A(if (false) B(x) else B(x))
}
