// scalac rejects valid code with a lower-bounded wildcard and nested type arguments

import java.util.function.Function

final case class A[T](val p: Function[Comparable[? >: T], Any])
