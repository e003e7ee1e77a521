class A[F[T <: Any @B(() => x)]]
class B(x: Any)
