class B<T : String>

fun f() {
    A<B<Any?>>()
}
