case class Box[T <: Int & Nothing](item: T)
