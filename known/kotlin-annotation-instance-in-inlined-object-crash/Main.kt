annotation class A(val a: kotlin.reflect.KClass<*> = Any::class)
inline fun b(crossinline y: () -> Any) = object {
    fun c() {
        A()
    }
    fun d() = y() }
val e = b {}
