// RUN_PIPELINE_TILL: FRONTEND
// DIAGNOSTICS: -warnings
// kotlinc misses the fault in invalid code (bound) with contravariance and covariance
// Once the error is reported, let the suite write its marker into this file.

class A<T, in U : String, out V> {
    inner class B
}

fun f() {
    val v: Any? = null as A<Any?, Any?, Any?>.B // error
}
