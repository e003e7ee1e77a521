// scalac crashes on valid code with a field access and a generic class
// The JVM refuses one of these classes, so the test must load the one that the report names.

class A[T](val p: Any, val q: Any) {
    def this(x: Any) = this((((v: Any) => (null.asInstanceOf[A[Any]]).q): ((Any) => Any)), x)
}

object Test {
  def main(args: Array[String]): Unit = {
  }
}
