class A<T, in U : String, out V> {
    inner class B
}

fun f() {
    val v: Any? = null as A<Any?, Any?, Any?>.B
}
