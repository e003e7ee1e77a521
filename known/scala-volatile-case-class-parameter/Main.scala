case class A(@volatile a: Any)
