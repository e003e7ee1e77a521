// scalac miscompiles valid code with an inline method and a field access

class A(var p: Any, val q: A, val r: Any) {
    def m(): Any = "a"
}

inline def f(): Any = new A("a", new A("a", null.asInstanceOf[A], "a"), "a").q.m()

def start(): Unit = {
    f()
}

object Run {
    def main(args: Array[String]): Unit = start()
}

object Test {
  def main(args: Array[String]): Unit = {
    val printed = new java.io.ByteArrayOutputStream
    Console.withOut(printed)(Run.main(args))
    assert(printed.toString.replace("\r", "") == "", printed)
  }
}
