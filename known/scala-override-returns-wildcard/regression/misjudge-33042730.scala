// scalac accepts an override with a wider result, in code with an unbounded wildcard and contravariance

trait A[+T] {
    def m(): T
}

class B[-T] extends A[B[T]] {
    override def m(): B[?] = null.asInstanceOf[B[Any]] // error
}
