// scalac crashes on valid code with overloads and an F-bound

trait A[T] {
    def m(): B[T]
}

class B[T] {
    def n[X](): Unit = {}
    def n(x: Any): Unit = {}
}

def f[T <: A[T]](x: T): Unit = {
    x.m().n[Any]()
}
