implicit class A(e: Int) extends (AnyVal)
