// scalac crashes on valid code with an array and an F-bound

final case class A[T <: Comparable[T]](val p: Array[T])

object Test {
  def main(args: Array[String]): Unit = {
    // Reflection makes the JVM verify a class.
    val classes = new java.io.File(getClass.getProtectionDomain.getCodeSource.getLocation.toURI)
    for (file <- classes.list if file.endsWith(".class"))
      Class.forName(file.stripSuffix(".class"), false, getClass.getClassLoader).getDeclaredMethods
  }
}
