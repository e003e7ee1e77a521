// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with an inner class and a generic class

class A<T> {
    inner class B<P>(val q: T) {
        fun m(x: A<P>, y: P) {
            x.B<String>(y)
        }
    }
}
