// scalac rejects valid code with nested type arguments and a generic class

import java.util.function.Function

final case class A[T](val p: Function[Comparable[? >: T], Any])
