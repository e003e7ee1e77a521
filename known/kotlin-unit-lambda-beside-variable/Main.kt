fun f(): Any? = "a"

fun g(x: () -> Unit) {
    h(if (true) ({ f() }) else x)
}

fun h(x: () -> Unit) {}
