// scalac rejects valid code with overloads and a higher-kinded type

class A[U[_]]

class B[T] {
    def m(x: A[[Z] =>> C[T, Z]], y: Any): Unit = {}
    def m(x: Any, y: String): Unit = {
        (null.asInstanceOf[B[A[[Z] =>> C[T, Z]]]]).m(null.asInstanceOf[A[[Z] =>> C[A[[Z] =>> C[T, Z]], Z]]], x)
    }
}

class C[T, U]
