// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc crashes on valid code with an inner class and a type parameter bounded by another

class A<out T : String> {
    inner class B<P : T> {
        fun m(x: A<P>) {
            x.B<P>()
        }
    }
}
