// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with several supertypes and inheritance

interface A<T>

open class B<T> : A<(Any?) -> B<T>> {
    inner class C : B<B<T>.C>(), A<(Any?) -> B<B<T>.C>>
}
