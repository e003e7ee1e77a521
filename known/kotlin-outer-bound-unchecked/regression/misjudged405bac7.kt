// RUN_PIPELINE_TILL: FRONTEND
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc accepts a type argument outside its bound, in code with an inner class and contravariance
// Once the error is reported, take its marker from the suite's diff.

class A<T, in U : String, out V> {
    inner class B
}

fun f() {
    val v: Any? = null as A<Any?, Any?, Any?>.B // error
}
