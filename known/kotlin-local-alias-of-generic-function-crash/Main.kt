class A {
    fun <D> a() {
        class B
        typealias C = B
    }
}
