fun start() {
    f<Double>()
}

fun <X : Double> f(): Any? = fun(v: X): Any? = 4.5

object Run {
    @JvmStatic fun main(args: Array<String>) = start()
}
