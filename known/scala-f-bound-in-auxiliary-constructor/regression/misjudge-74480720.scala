// scalac rejects valid code with inferred constructor type arguments and an F-bound

class A[T <: Comparable[T]](val p: T) {
    def this() = this(new A(null.asInstanceOf[T]).m())
    def m(): T = null.asInstanceOf[T]
}
