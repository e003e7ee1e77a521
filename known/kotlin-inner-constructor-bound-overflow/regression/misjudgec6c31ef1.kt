// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc crashes on valid code with a type parameter bounded by another and covariance

class A<out T : String> {
    inner class B<P : T> {
        fun m(x: A<P>) {
            x.B<P>()
        }
    }
}
