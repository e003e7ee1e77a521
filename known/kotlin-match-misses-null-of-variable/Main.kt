class A

fun <V : A> test(x: V?): Int {
    return when (x) {
        is A -> 0
    }
}
