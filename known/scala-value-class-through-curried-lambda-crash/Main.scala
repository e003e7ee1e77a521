class V(s: Any) extends AnyVal
val y @ (_: A[V][Int]) = 0
type A = [Kept] =>> [???] =>> Kept
