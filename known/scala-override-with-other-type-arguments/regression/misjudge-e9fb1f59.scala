// scalac accepts an override that overrides nothing, in code with an override and inheritance

class A[U] {
    def m(x: U): Unit = {}
}

class B extends A[(Any) => Any] {
    override def m(x: (Any) => String): Unit = {} // error
}
