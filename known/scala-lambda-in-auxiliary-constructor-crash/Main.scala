class A[T](val p: Any, val q: Any) {
    def this(x: Any) = this((((v: Any) => (null.asInstanceOf[A[Any]]).q): ((Any) => Any)), x)
}
