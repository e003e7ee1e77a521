class A[T <: Array[T]]
