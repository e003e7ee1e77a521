fun <X : String> f(x: X) {
    val v: Any? = run<X> {
        val held_1: X = x
        fun pass_1(value: X = held_1, vararg marks: Int): X = value
        val step_1: suspend () -> X = ::pass_1
        val drop_1: suspend (X, Int, Int) -> Unit = ::pass_1
        held_1
    }
}
