// scalac rejects valid code with a type parameter bounded by another and a bounded type parameter

class A

final case class B[T <: String, U <: T](val p: U | A)
