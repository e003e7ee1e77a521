// scalac misses the fault in invalid code (override-parameter) with an override and inheritance

class A[U] {
    def m(x: U): Unit = {}
}

class B extends A[(Any) => Any] {
    override def m(x: (Any) => String): Unit = {} // error
}
