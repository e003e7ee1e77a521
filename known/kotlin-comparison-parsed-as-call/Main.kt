fun f() {
    val v: Any? = 42.5 < (if (3 > 42) 2.5 else 1.5)
}
