// scalac miscompiles valid code with dependent-types

object A

def start(): Unit = {
    val v: Any = (new Lookup[A.type](A).asInstanceOf[Lookup[A.type] { val item: A.type }].item: A.type)
}

trait Holder {
    type Item
    val item: Item
}

object Holder {
    def of[T](value: T): Holder { type Item = T } = new Holder { type Item = T; val item: T = value }
    def open(from: Holder): from.Item = from.item
}

class Lookup[T](value: T) extends Selectable {
    def selectDynamic(name: String): Any = value
}

object Run {
    def main(args: Array[String]): Unit = start()
}

object Test {
  def main(args: Array[String]): Unit = {
    // Reflection makes the JVM verify a class.
    val classes = new java.io.File(getClass.getProtectionDomain.getCodeSource.getLocation.toURI)
    for (file <- classes.list if file.endsWith(".class"))
      Class.forName(file.stripSuffix(".class"), false, getClass.getClassLoader).getDeclaredMethods
    val printed = new java.io.ByteArrayOutputStream
    Console.withOut(printed)(Run.main(args))
    assert(printed.toString.replace("\r", "") == "", printed)
  }
}
