class B(c: Any) extends AnyVal:
    def d(e: A) = e a c
