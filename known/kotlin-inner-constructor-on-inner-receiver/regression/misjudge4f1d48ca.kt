// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with an inner class and inheritance

open class A {
    inner class B<T> : A()
}

fun f(x: A.B<Any?>) {
    val v: A.B<String> = x.B<String>()
}
