class K[X <: Int => Int](a: X) extends AnyVal { export a.* }
