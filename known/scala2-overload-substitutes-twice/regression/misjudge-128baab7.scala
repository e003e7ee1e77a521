// scalac rejects valid code with overloads and inferred method type arguments

class A[T] {
    def m(x: A[B[B[T]]], y: B[Any], z: B[B[B[B[T]]]]): Unit = {
        x.n(y, z)
    }
    def n[X](x: String, y: B[B[T]]): Unit = {}
    def n[X](x: B[X], y: B[B[T]]): Unit = {}
}

class B[T]
