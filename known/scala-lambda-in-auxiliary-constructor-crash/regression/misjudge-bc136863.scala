// scalac crashes on valid code with a lambda and a field access

class A[T](val p: Any, val q: Any) {
    def this(x: Any) = this((((v: Any) => (null.asInstanceOf[A[Any]]).q): ((Any) => Any)), x)
}

object Test {
  def main(args: Array[String]): Unit = {
    // Reflection makes the JVM verify a class.
    val classes = new java.io.File(getClass.getProtectionDomain.getCodeSource.getLocation.toURI)
    for (file <- classes.list if file.endsWith(".class"))
      Class.forName(file.stripSuffix(".class"), false, getClass.getClassLoader).getDeclaredMethods
  }
}
