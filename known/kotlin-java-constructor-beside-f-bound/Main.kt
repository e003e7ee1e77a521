fun <Y : A<Y, Any?, Any?>> f(x: A<Y, Any?, A<*, Y, Any?>>) {
    f<Y>(A(null as A<Any?, Y, Any?>))
}
