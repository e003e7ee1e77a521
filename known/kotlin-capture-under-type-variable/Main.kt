open class A<in T>

class B<T, in U> : A<Comparable<T>>()

fun <X> f(x: B<String, B<in X, Any?>>) {}

fun g(x: B<String, A<Comparable<Any?>>>) {
    f<String>(x)
}
