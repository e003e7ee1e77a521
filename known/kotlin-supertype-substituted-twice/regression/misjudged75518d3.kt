// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with an inner class and several supertypes

interface A<T>

open class B<T> : A<(Any?) -> B<T>> {
    inner class C : B<B<T>.C>(), A<(Any?) -> B<B<T>.C>>
}
