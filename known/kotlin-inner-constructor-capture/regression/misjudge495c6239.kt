// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with a generic class

class A<T> {
    inner class B<P>(val q: T) {
        fun m(x: A<P>, y: P) {
            x.B<String>(y)
        }
    }
}
