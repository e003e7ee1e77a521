interface A<T>

open class B<T> : A<(Any?) -> B<T>> {
    inner class C : B<B<T>.C>(), A<(Any?) -> B<B<T>.C>>
}
