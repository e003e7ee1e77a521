class A<T> {
    fun <X> m(x: T) {
        (null as A<X>).m<String>(null as X)
    }
}
