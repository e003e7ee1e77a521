// scalac crashes on valid code with an F-bound and a bounded type parameter
// The JVM refuses one of these classes, so the test must load the one that the report names.

final case class A[T <: Comparable[T]](val p: Array[T])

object Test {
  def main(args: Array[String]): Unit = {
  }
}
