import java.util.function.Function

final case class A[T](val p: Function[Comparable[? >: T], Any])
