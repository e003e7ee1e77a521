enum class E { ONE {
    class A(p: Any = {
        fun Any.f(x: A)
        fun Any.f(x: Int)
        f("")
    })
} }
