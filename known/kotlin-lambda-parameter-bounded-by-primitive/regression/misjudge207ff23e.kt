// TARGET_BACKEND: JVM
// WITH_STDLIB
// FULL_JDK
// kotlinc miscompiles valid code with a bounded type parameter and explicit type arguments

fun start() {
    f<Double>()
}

fun <X : Double> f(): Any? = fun(v: X): Any? = 4.5

object Run {
    @JvmStatic fun main(args: Array<String>) = start()
}

fun box(): String {
    val (console, printed) = System.out to java.io.ByteArrayOutputStream()
    System.setOut(java.io.PrintStream(printed))
    try { Run.main(arrayOf()) } finally { System.setOut(console) }
    if (printed.toString().replace("\r", "") != "") return "Fail: $printed"
    return "OK"
}
