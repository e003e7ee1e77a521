//> using options -XXLanguage:+CallableReferencesToContextual
context(s: String) fun read(): String = s
context(s: String) inline fun call(f: () -> String = ::read): String = f()
fun f() = context("a") { call() }
