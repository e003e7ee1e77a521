lazy val (p, q) = (EmptyTuple, 1)
val a: p.type = p
