fun f(x: A<Any?>) {
    x.m<String>(g<String>(A()))
}

fun <X> g(x: A<out X>): A<out X> = x
