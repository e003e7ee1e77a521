open class A {
    inner class B<T> : A()
}

fun f(x: A.B<Any?>) {
    val v: A.B<String> = x.B<String>()
}
