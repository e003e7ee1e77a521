// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with explicit type arguments and a generic method

class A<T> {
    fun <X> m(x: T) {
        (null as A<X>).m<String>(null as X)
    }
}
