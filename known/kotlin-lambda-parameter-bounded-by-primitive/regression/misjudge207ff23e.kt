// TARGET_BACKEND: JVM
// WITH_STDLIB
// FULL_JDK
// kotlinc miscompiles valid code with a lambda and a bounded type parameter

fun start() {
    f<Double>()
}

fun <X : Double> f(): Any? = fun(v: X): Any? = 4.5

object Run {
    @JvmStatic fun main(args: Array<String>) = start()
}

// Tests share a JVM, so this one leaves System.out alone.
val printed = StringBuilder()
fun println(line: Any?) { printed.append(line).append('\n') }

fun box(): String {
    Run.main(arrayOf())
    return if (printed.toString() == "") "OK" else "Fail: $printed"
}
