// scalac misses the fault in invalid code (override-result) with contravariance and covariance

trait A[+T] {
    def m(): T
}

class B[-T] extends A[B[T]] {
    override def m(): B[?] = null.asInstanceOf[B[Any]] // error
}
