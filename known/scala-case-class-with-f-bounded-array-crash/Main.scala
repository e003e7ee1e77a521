final case class A[T <: Comparable[T]](val p: Array[T])
