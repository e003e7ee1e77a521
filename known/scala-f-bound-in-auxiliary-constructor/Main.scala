class A[T <: Comparable[T]](val p: T) {
    def this() = this(new A(null.asInstanceOf[T]).m())
    def m(): T = null.asInstanceOf[T]
}
